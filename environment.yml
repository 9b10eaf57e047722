# From this folder: conda env create -f environment.yml, conda activate gamescore, gamescore lab
name: gamescore
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.16
  - pip
  # The same versions as run.py installs.
  - pip:
      - "--only-binary :all:"
      - --requirement lock/course.txt
      - --editable .
