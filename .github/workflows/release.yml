# Pushing a tag such as v0.1.0 attaches the ready-built package to a release. With it, a Lua author needs only Node.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: pipx install 'cmake>=4.4'
      - name: Check the tag against the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: Build and pack
        run: npm pack
      - name: Make, test and build a game with the tarball
        working-directory: ${{ runner.temp }}
        run: |
          npm install --global "$GITHUB_WORKSPACE"/kiln-engine-*.tgz
          kiln new game
          kiln test game
          kiln build game -o site
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" kiln-engine-*.tgz --generate-notes
