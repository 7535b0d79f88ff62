# The conda route: conda env create -f environment.yml, in this folder.
name: zhou-ch10
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12  # Binder understands only this form
  - font-ttf-noto-cjk
  - pandoc  # for PPTX and DOCX
  - pip
  - pip:
      - .
