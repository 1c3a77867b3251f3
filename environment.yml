# conda env create -f environment.yml && conda activate atlantis-kit && atlantis
name: atlantis-kit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - anywidget>=0.9
  - cloudpickle>=3
  - dask-core>=2024.8
  - distributed>=2024.8
  - ipywidgets>=8.1
  - filelock>=3.13
  - joblib>=1.4
  - jupyterlab>=4.2
  - lazy-loader>=0.4
  - markdown-it-py>=3
  - markupsafe>=2.1
  - matplotlib-base>=3.9
  - networkx>=3.3
  - numba>=0.60
  - numpy>=1.26
  - pandas>=2.2
  - scipy>=1.13
  - segno>=1.6
  - tqdm>=4.66
  - voila>=0.5.8
  - webencodings>=0.5
  - pip>=23.2
  - pip:
      # The kit itself, and with it resvg-py, which conda-forge does not have.
      - .
