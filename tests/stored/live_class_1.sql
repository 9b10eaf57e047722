BEGIN TRANSACTION;
CREATE TABLE class (
    id TEXT PRIMARY KEY, name TEXT UNIQUE, code TEXT UNIQUE, key TEXT, port INTEGER,
    door INTEGER, lifted TEXT);
INSERT INTO "class" VALUES('97fee866','7B','SAMPLE','sample',0,1,'[]');
CREATE TABLE device (
    number INTEGER PRIMARY KEY AUTOINCREMENT, class TEXT REFERENCES class ON DELETE CASCADE,
    token TEXT UNIQUE, name TEXT, school TEXT, renamed INTEGER, paused INTEGER);
INSERT INTO "device" VALUES(1,'97fee866','0000000000000000000000000000000000000000000000000000000000000000','Pupil 01a','',0,0);
CREATE TABLE game (
    class TEXT REFERENCES class ON DELETE CASCADE, number INTEGER, lesson TEXT, game TEXT,
    PRIMARY KEY (class, number));
INSERT INTO "game" VALUES('97fee866',1,'01_turkiye_yuzuk','{"devices": [1], "left": [], "names": ["Pupil 01a"], "away": [], "room": {"match": {"format": 1, "game": "yuzuk", "options": {"cups": 5, "rounds": 3, "points": [12, 9, 6, 3]}, "seed": 1465059654139910, "moves": ["hide 2"]}, "changed": [], "seats": {"people": 1, "first": 0, "against": "strong"}, "undo": false, "hint": false}}');
CREATE TABLE work (
    class TEXT REFERENCES class ON DELETE CASCADE, device INTEGER, lesson TEXT, work TEXT,
    PRIMARY KEY (class, device, lesson));
INSERT INTO "work" VALUES('97fee866',1,'01_turkiye_yuzuk','{"gamescore":"work","format":1,"lesson":"01_turkiye_yuzuk","ids":["0c3c6483095c56af"],"entries":{"cup":[{"kind":"bet","fields":{"by_hands":false,"choice":0,"hands":[0,0,0,0],"locked":true,"of":"336f50c97d47"},"rank":2,"seen":{"19b6a47ea93fa2f6":2}}],"my-work":[{"kind":"work","fields":{"names":["Pupil 01a","Pupil 01b"]},"rank":1,"seen":{"686c95226e994298":1}}],"results":[{"kind":"results","fields":{"choices":{"roles":{},"rows_in":[],"rows_out":[]},"cleared":null,"listed":[],"played":{"counted":true,"games":[]},"table":"","tapped":[{"group":"","times":0,"value":12},{"group":"","times":3,"value":9},{"group":"","times":6,"value":6},{"group":"","times":2,"value":3},{"group":"","times":1,"value":0}]},"rank":12,"seen":{"ce121581acb37c20":12}}],"second-guess":[{"kind":"question","fields":{"hinted":false,"of":null,"told":false,"tries":["1/5"],"typed":"1/5"},"rank":1,"seen":{"b4706fa4fef4736f":1}}],"verdict":[{"kind":"verdict","fields":{"text":"In the long run it is 6 points. Our class did not play enough turns for luck to wear off."},"rank":1,"seen":{"9a52c111f0389f19":1}}],"worth":[{"kind":"bet","fields":{"by_hands":false,"choice":2,"hands":[0,0,0,0],"locked":true,"of":"fb739ab598eb"},"rank":2,"seen":{"e80098a4fddee6c2":2}}]}}
');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('device',1);
COMMIT;
PRAGMA user_version = 1;
