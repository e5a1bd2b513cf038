package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.content.Pack;
import roguemind.content.RoomPlan;
import roguemind.content.syntax.Mistakes;
import roguemind.core.BadInput;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Resources;
import roguemind.packs.Packs;
import roguemind.packs.RoomVisit;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.save.SaveText;
import roguemind.save.SavedGame;
import roguemind.save.files.RereadableText;
import roguemind.testing.Monkey;
import roguemind.testing.PackFiles;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;

/** Packs with random slips in them. {@code -Dpacks=500} is a longer search. */
class PackFuzzTest {
    private static final List<String> NUMBERS =
            List.of("0", "1", "2", "3", "8", "-1", "0.01", "0.45", "1.5", "20", "200", "2000", "NaN");
    private static final List<String> WORDS = List.of(
            "great",
            "key",
            "impossible",
            "trim",
            "trap",
            "mounted",
            "note",
            "breakable",
            "office",
            "ward",
            "baths",
            "desk",
            "clock",
            "stool",
            "crate",
            "kitchen",
            "north",
            "across",
            "ring",
            "spots",
            "{1}",
            "[",
            "#");
    private static final int SLIPS = 150;
    private static final String CELLS = "#####....12@*+/=stc";

    private static String slipped(String text, Dice dice) {
        List<String> lines =
                new ArrayList<>(text.lines().filter(line -> !line.isBlank()).toList());
        int at = dice.below(lines.size());
        String line = lines.get(at);
        if (dice.chance(0.1)) {
            lines.add(at, dice.chance(0.5) ? line : dice.pick(lines));
        } else if (dice.chance(0.1)) {
            lines.remove(at);
        } else if (line.contains(" ")) {
            List<String> words = List.of(line.split(" +", -1));
            int word = dice.between(1, words.size() - 1);
            boolean number = words.get(word).matches("[-.0-9]+") == dice.chance(0.9);
            lines.set(at, String.join(" ", Lists.with(words, word, dice.pick(number ? NUMBERS : WORDS))));
        } else {
            char[] cells = line.toCharArray();
            cells[dice.below(cells.length)] = CELLS.charAt(dice.below(CELLS.length()));
            lines.set(at, new String(cells));
        }
        return String.join("\n", lines);
    }

    /** Nearly every slip is a mistake, so it keeps only those that are not. What is left is sound, and strange. */
    private static String drifted(String clean, Dice dice) {
        String text = clean;
        for (int slips = 0; slips < SLIPS; slips++) {
            String next = slipped(text, dice);
            Mistakes mistakes = new Mistakes();
            Plays.CONTENT.trying(List.of(Pack.parse("p", Map.of("a.txt", next), mistakes)), mistakes);
            assertThat(mistakes.all()).map(Plays::say).allMatch(cause -> cause.matches("a.txt:\\d+: .*"));
            text = mistakes.none() ? next : text;
        }
        return text;
    }

    /** One of the game's own rooms and one of its themes, under new names. */
    private static String copied(Dice dice) {
        return (anyEntry("room", "rooms/" + dice.pick(List.of("great", "impossible", "keys", "ward")), dice)
                        + anyEntry("theme", "themes/" + dice.pick(List.of("office", "ward", "baths")), dice))
                .replace("]", "-copy]");
    }

    private static String anyEntry(String kind, String file, Dice dice) {
        return dice.pick(Pattern.compile("\\[" + kind + " [^\\[]*")
                        .matcher(Resources.text("content/" + file + ".txt"))
                        .results()
                        .toList())
                .group();
    }

    @Test
    void eachIsRefusedInPlainWordsOrKeepsEveryPromise(@TempDir Path folder) {

        int packs = Integer.getInteger("packs", 8);
        int played = 0;
        for (int seed = 0; seed < packs; seed++) {
            String text = drifted(seed % 2 == 0 ? PackFiles.inTheDocs() : copied(new Dice(seed)), new Dice(seed));
            Packs loaded = new Packs(Plays.CONTENT, List.of(PackFiles.write(folder.resolve("p"), text)));
            assertThat(loaded.refusals())
                    .map(refusal -> Plays.say(refusal.cause()))
                    .allMatch(cause -> cause.matches("p/a.txt:\\d+: .*"));
            Content content = loaded.content(List.of());
            if (content.plans().size() > Plays.CONTENT.plans().size()) {
                played++;
                Dice dice = new Dice(~seed);
                List<RoomPlan> rooms = content.plans().all();
                assertThatCode(() -> play(
                                rooms.get(dice.between(Plays.CONTENT.plans().size(), rooms.size() - 1)), content, dice))
                        .as("pack %d:%n%s", seed, text)
                        .doesNotThrowAnyException();
            }
        }
        assertThat(played).isGreaterThan(packs / 2);
    }

    /** From the room, and in either of two themes, so that the pack's may be the one that is built. */
    private static void play(RoomPlan room, Content content, Dice dice) {
        Game game;
        try {
            game = Plays.withKeys(
                    RoomVisit.of(room.id(), Plays.setup(dice.state(), Difficulty.NORMAL, 1, 64), content),
                    dice.between(1, 2));
        } catch (BadInput leftOut) {
            return;
        }

        Plays.repeat(game, Command.of(Action.CLOSE_EYES), 2.5);
        new Promises().watch(Monkey.on(game, dice), 10);
        new Renderer(new Picture(64, 36), content).draw(game.world(), game.story(), ViewOptions.DEFAULT);
        SavedGame.read(RereadableText.of(SaveText.of(game)), content);
    }
}
