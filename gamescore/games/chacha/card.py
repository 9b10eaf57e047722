"""The rule card of Cha-Cha Chihuahua."""

from gamescore.drawing.card import Card
from gamescore.text.messages import _

CARD = Card(
    own_name="Cha-Cha Chihuahua",
    country=_("United States"),
    aim=_("Have the most dogs on your dance floor when the dog pile runs out."),
    source=(
        _("2 to 4 players share 20 dogs. Each starts with one. A dog stands on two free squares."),
        _("Whoever last petted a dog begins. On your turn, turn over a card and do what it says."),
        _("Single: take a dog from the pile, and dance!"),
        _("Double: take a dog, and give another to the player with the fewest. Dance together!"),
        _("Chow-Chow: ask a player for a dog, or keep the card."),
        _("Siesta: your dogs with a foot on the blanket's colour go to the Nap Shack."),
        _("Nap Shack: take all the dogs in the shack. If it is empty, keep the card."),
        _("On a later turn, you may play a kept card instead of drawing."),
        _("When the dog pile is empty, the most dogs wins. Tied players all win."),
    ),
    ours=(
        _("The 30 cards are 12 Single, 5 Double, 4 Chow-Chow, 6 Siesta and 3 Nap Shack."),
        _("A floor is 6 by 6, in six colours. The new owner chooses two squares side by side."),
        _("A dog with no room stands beside the floor. It counts, and never naps."),
        _("For a Double, count first. If you tie for fewest, you may keep both dogs."),
        _("If only one dog is left for a Double, you take it."),
        _("A player who is asked for a dog chooses which one to send."),
        _("When the cards run out, shuffle the used ones."),
    ),
    credit=_(
        "A game by Rosie and Josh Roberson, illustrated by Dave Garbot and published by "
        "Gamewright. We are not affiliated with them. The words, dances and drawings here are ours."
    ),
    source_heading=_("The published rules say"),
)
