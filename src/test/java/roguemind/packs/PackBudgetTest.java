package roguemind.packs;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import roguemind.content.Content;
import roguemind.content.syntax.ContentSection;
import roguemind.content.syntax.Mistakes;
import roguemind.core.Resources;
import roguemind.testing.PackFiles;
import roguemind.testing.Plays;

class PackBudgetTest {
    @TempDir
    Path folder;

    /** In the text, @ becomes the pack's number. */
    private Packs packs(int count, String text) {
        return new Packs(
                Plays.CONTENT,
                IntStream.range(10, 10 + count)
                        .mapToObj(i -> PackFiles.write(folder.resolve("p" + i), text.replace("@", "" + i)))
                        .toList());
    }

    private static String numbered(int times, String text) {
        return IntStream.range(0, times).mapToObj(text::formatted).collect(Collectors.joining());
    }

    static Stream<Arguments> oneTooMany() {
        return Stream.of(
                Arguments.of("megabytes of text, which is 4", 5, "//" + "-".repeat(1_000_000)),
                Arguments.of("entries, which is 4000", 9, numbered(500, "[note n@-%d]\ntext a\n")),
                Arguments.of("materials, which is 200", 6, numbered(40, "[material m@-%d]\nfill 000000\n")),
                Arguments.of(
                        "boxes, which is 150000",
                        2,
                        "[prop p@]\n" + "four 0.1 0.1 0 0.2 0.2 1 ffffff\n".repeat(75)
                                + numbered(250, "[prop p@-%d]\nwith p@ 0 0 0\n")),
                Arguments.of(
                        "every room, which is 500",
                        2,
                        numbered(3, "[furnishing f@-%d]\nfor everywhere\n" + "place walls chair 4 1\n".repeat(20))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("oneTooMany")
    void thePackThatPassesALimitOnAllOfThemIsLeftOut(String limit, int count, String text) {
        Packs packs = packs(count, text);
        assertThat(packs.names()).hasSize(count - 1);
        assertThat(Plays.say(packs.refusals().get(0).cause())).contains(limit);
    }

    /** Each entry has a mistake, which would be the cause if it had been read. */
    @Test
    void whatIsSlowToReadOrTryIsCountedFirst() {
        assertThat(Plays.say(packs(1, numbered(49, "[theme t%d]\n"))
                        .refusals()
                        .get(0)
                        .cause()))
                .contains("themes, which is 48");
        Path rooms = PackFiles.write(
                folder.resolve("rooms"), numbered(126, "[room r%d]\n" + ("?".repeat(40) + "\n").repeat(40)));
        assertThat(PackDraft.read(Plays.CONTENT, rooms).allMistakes())
                .map(Plays::say)
                .singleElement()
                .asString()
                .contains("cells of rooms, which is 200000");
    }

    @Test
    void thereIsRoomForAWholeLanguageInEveryPack() {
        assertThat(packs(32, Resources.text("content/languages/ru.txt")).names())
                .hasSize(32);
    }

    @Test
    void aLineOfManyWordsTakesLittleMoreMemoryThanItsText() {
        String text = "[words nl]\n" + ("menu.quit" + " a".repeat(190) + "\n").repeat(1000);
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        ContentSection.parse("a.txt", "[words nl]\nmenu.quit a", new Mistakes());
        long before = thread.getCurrentThreadAllocatedBytes();
        int entries = ContentSection.parse("a.txt", text, new Mistakes()).size();
        long used = thread.getCurrentThreadAllocatedBytes() - before;
        assertThat(entries).isEqualTo(1);
        assertThat(used).isLessThan(15L * text.length());
    }

    @Test
    void aMixOfPacksIsKeptOnlyWhileItIsUsed() {
        Packs packs = packs(2, "[note n@]\ntext a");
        Content used = packs.content(List.of());
        WeakReference<Content> dropped = new WeakReference<>(packs.content(List.of("p10")));
        System.gc();
        assertThat(dropped.get()).isNull();
        assertThat(packs.content(List.of())).isSameAs(used);
    }
}
