package roguemind.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.game.Game;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;
import roguemind.render.text.TextLayout;
import roguemind.save.PlayerRecords;
import roguemind.testing.Monkey;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.setup.Setup;

class LessonsTest {
    /** Each time that a lesson comes up, in order. */
    private static List<String> taught(Playthrough run) {
        List<String> lessons = new ArrayList<>();
        String last = null;
        for (; !run.over(); run.step()) {
            String prompt = run.game().story().text().prompt();
            if (prompt != null && prompt.startsWith("teach.") && !prompt.equals(last)) {
                lessons.add(prompt);
                last = prompt;
            }
        }
        return lessons;
    }

    private static Playthrough run(int seed, Past past) {
        Playthrough run = new Playthrough(
                Plays.CONTENT,
                Plays.setup(seed, Difficulty.CALM, 1, 64).withOpening(past.opening()),
                Style.EXPLORER,
                true);
        run.game().story().recall(past);
        return run;
    }

    @Test
    void aFirstRunTeachesOnlyWhatItMustAndNoLessonIsEverGivenTwice() {
        Past past = Past.NONE;
        List<List<String>> runs = new ArrayList<>();
        for (int seed = 0; seed < 3; seed++) {
            Playthrough run = run(seed, past);
            runs.add(taught(run));
            past = PlayerRecords.of(run.game().snapshot()).past();
        }

        assertThat(runs.get(0))
                .contains("teach.walk", "teach.eyes")
                .isSubsetOf(
                        "teach.walk",
                        "teach.go",
                        "teach.eyes",
                        "teach.eyes-keep",
                        "teach.sprint",
                        "teach.hide",
                        "teach.chair",
                        "teach.home-heard",
                        "teach.warmer",
                        "teach.false-doorway",
                        "teach.look-away",
                        "teach.hearing",
                        "teach.ripples",
                        "teach.home",
                        "teach.lean",
                        "teach.bars",
                        "teach.brick",
                        "teach.nest",
                        "teach.behind-wall");
        assertThat(runs.get(1)).contains("teach.map");
        // The first lean is in the opening, where it is easily missed.
        assertThat(runs.stream().flatMap(List::stream))
                .filteredOn("teach.lean"::equals)
                .hasSize(2);
        assertThat(runs.stream().flatMap(List::stream))
                .filteredOn(lesson -> !lesson.equals("teach.lean"))
                .doesNotHaveDuplicates();
    }

    @Test
    void whatThePlayerHasFoundForThemselvesIsNotTaught() {
        Playthrough run = run(1, new Past(List.of(), true));
        Plays.repeat(run.game(), Command.of(Action.MAP), 2 / 60.0);

        assertThat(taught(run)).contains("teach.walk").doesNotContain("teach.map");
    }

    @Test
    void thePastChangesNoRule() {
        Setup setup = Plays.setup(2, Difficulty.NORMAL, 1, 64);
        Playthrough first = new Playthrough(Plays.CONTENT, setup, Style.SPRINTER, true);
        Game later = new Game(setup, Plays.CONTENT);
        later.story().recall(new Past(List.of("teach.eyes", "teach.walk"), true));
        while (!first.over()) {
            later.tick(first.step());
        }

        assertThat(later.snapshot().parts().get("tally"))
                .isEqualTo(first.game().snapshot().parts().get("tally"));
    }

    @Property(tries = 4, seed = "1")
    void thereAreNeverThreeLinesAtOnce(@ForAll int seed) {
        Monkey monkey = new Monkey(seed);
        TextLayout layout = new TextLayout(new Picture(480, 270), Font.OWN);
        layout.useKeyNames(ViewOptions.DEFAULT.keyNames());
        int most = 0;
        while (monkey.playing(300)) {
            monkey.step();
            Text text = monkey.game().story().text();
            int lines = 0;
            for (String words : text.all(monkey.game().world())) {
                lines += (layout.clear()
                                        .words(words)
                                        .set(
                                                1,
                                                words.equals(text.pageWords(
                                                                monkey.game().world(), Plays.CONTENT.words()))
                                                        ? 360
                                                        : 440)
                                        .height()
                                + 2)
                        / (Font.ROWS + 2);
            }
            most = Math.max(most, lines);
        }

        assertThat(most).isEqualTo(2);
    }
}
