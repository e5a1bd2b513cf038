name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  app:
    strategy:
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - if: runner.os == 'Linux'
        run: xvfb-run ./mvnw -B -ntp -Papp package && cp target/rogue-mind.jar target/app/
      - if: runner.os != 'Linux'
        run: ./mvnw -B -ntp -Papp package
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: app-${{ runner.os }}-${{ runner.arch }}
          if-no-files-found: error
          path: |
            target/app/*.jar
            target/app/*.zip
            target/app/*.tar.gz
  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: ./mvnw -B -ntp -Pweb -DskipTests package
      - uses: actions/upload-artifact@v7
        with:
          name: web
          if-no-files-found: error
          path: target/rogue-mind-web.zip
  publish:
    needs: [app, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - run: |
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$TAG" files/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
