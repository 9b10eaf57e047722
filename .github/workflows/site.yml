# Publishes the course to GitHub Pages when run by hand, and attaches its zip to each release.
name: site

on:
  workflow_dispatch:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  export:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python run.py export --out site --zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/upload-artifact@v7
        with:
          name: site-zip
          path: site.zip

  # By default Pages takes a deployment from a branch only, and a release runs on its tag.
  publish:
    if: github.event_name == 'workflow_dispatch'
    needs: export
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  attach:
    if: github.event_name == 'release'
    needs: export
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: site-zip
      - run: gh release upload "$TAG" site.zip --clobber
        env:
          TAG: ${{ github.event.release.tag_name }}
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
