package roguemind.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roguemind.save.files.HomeFolder;
import roguemind.testing.Plays;

class HistoryFileTest {
    @TempDir
    Path folder;

    private static EndedRun run(int number) {
        return new EndedRun(number, Plays.setup(number), false, 60, List.of(), 0);
    }

    private Optional<String> add(EndedRun... runs) {
        return HistoryFile.add(new HomeFolder(folder), List.of(runs), Plays.CONTENT)
                .map(Plays::say);
    }

    private List<EndedRun> stored() {
        return HistoryFile.read(new HomeFolder(folder), Plays.CONTENT).runs();
    }

    @Test
    void itKeepsTheNewestOnceEach() {
        add(IntStream.rangeClosed(1, HistoryFile.MOST_RUNS)
                .mapToObj(HistoryFileTest::run)
                .toArray(EndedRun[]::new));
        add(run(500), run(7));
        assertThat(stored())
                .hasSize(HistoryFile.MOST_RUNS)
                .doesNotHaveDuplicates()
                .startsWith(run(500))
                .endsWith(run(2));
    }

    @Test
    void aDamagedFileGivesUpWhatItCanAndIsKeptAndANewerOneIsLeftAlone() throws IOException {
        Path file = folder.resolve(HistoryFile.NAME);
        add(run(1), run(2));
        String damaged = Files.readString(file).replaceFirst("\"normal\"", "7");
        Files.writeString(file, damaged);
        assertThat(add(run(3))).get().asString().contains("unread-history.json");
        assertThat(stored()).containsExactly(run(3), run(1));
        assertThat(folder.resolve("unread-history.json")).hasContent(damaged);

        Files.writeString(file, "{\"version\": 2}");
        assertThat(add(run(4))).get().asString().contains("left as it is");
        assertThat(file).hasContent("{\"version\": 2}");
    }
}
