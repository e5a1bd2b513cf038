name: Build
on: [push, pull_request]
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-24.04
    # Ubuntu has Chromium only as a snap.
    container: debian:12
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          # The last one builds; the jar is then run on all three.
          java-version: |
            8
            25
            17
          cache: maven
      - run: JAVA8_HOME=$JAVA_HOME_8_X64 NEWEST_JAVA=$JAVA_HOME_25_X64/bin/java .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: rogue-mind
          path: target/rogue-mind.jar
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      # Every test that needs no X server.
      - run: ./mvnw -B -ntp verify -DexcludedGroups=linux
        shell: bash
