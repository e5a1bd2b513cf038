package roguemind.story;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.words.Words;
import roguemind.core.Ticks;
import roguemind.world.WorldView;
import roguemind.world.state.Journal;
import roguemind.world.state.Memories;
import roguemind.world.state.Offer;

/**
 * The words on the screen, which are never more than two lines. A prompt, a label and a memory are a line each.
 *
 * @param prompt the name of a line of advice or thought
 * @param memory one that is being lost, or has just been lost or found
 */
public record Text(
        Journal.@Nullable Page page,
        @Nullable MemoryLine memory,
        @Nullable String prompt,
        @Nullable Label label) {
    static final Text NONE = new Text(null, null, null, null);

    private static final int MEMORY_TICKS = Ticks.of(3.5);

    /** {@code heading} names the words that go before the memory's own. */
    public record MemoryLine(String heading, String id) {}

    /** Picks what there is room to show, from a memory, the open page, the prompt and the label. Nothing takes a memory's place. */
    static Text fitted(WorldView world, @Nullable String prompt, boolean teachesItem) {
        Label label = world.largeMap() ? null : Label.of(world, teachesItem);
        MemoryLine memory = memoryShown(world);
        if (memory != null) {
            return world.choosing() ? new Text(null, memory, prompt, null) : new Text(null, memory, null, label);
        }
        Journal.Page page = world.journal().page().orElse(null);
        if (page != null && (page.paper() || label == null)) {
            return new Text(page, null, null, null);
        }
        if (page != null) {
            String words =
                    world.journal().words(page, world.content(), world.content().words());
            return new Text(words.contains("|") ? null : page, null, null, label);
        }

        boolean closeEnough = label != null && "reach.closer".equals(prompt);
        return new Text(null, null, closeEnough ? null : prompt, label);
    }

    /** The memory that the player is leaning toward, or else the latest change. Only one that is found gives way to a page. */
    static @Nullable MemoryLine memoryShown(WorldView world) {
        Offer offer = world.offer();
        if (offer != null) {
            return offer.open()
                    ? new MemoryLine(
                            offer.cause() == Memories.Cause.CREATURE ? "memory.price.creature" : "memory.price",
                            offer.chosen())
                    : null;
        }
        Memories.Change change = world.memories().latest().orElse(null);
        return change != null
                        && world.tick() - change.tick() < MEMORY_TICKS
                        && !(change.found() && world.journal().page().isPresent())
                ? new MemoryLine(change.found() ? "memory.found" : "memory.lost", change.id())
                : null;
    }

    /** Whether the prompt is about the key that is still to be found. */
    public boolean namesNextKey() {
        return Lessons.ONE_MORE.equals(prompt);
    }

    public @Nullable String pageWords(WorldView world, Words words) {
        return page == null ? null : world.journal().words(page, world.content(), words);
    }

    public @Nullable String memoryWords(Content content, Words words) {
        return memory == null
                ? null
                : words.get(memory.heading()) + " "
                        + content.memories().get(memory.id()).text(words);
    }

    /** Each thing that is shown, in English. */
    public List<String> all(WorldView world) {
        Words words = world.content().words();
        return Stream.of(
                        pageWords(world, words),
                        memoryWords(world.content(), words),
                        prompt == null ? null : words.get(prompt),
                        label == null ? null : words.get(label.name()))
                .filter(Objects::nonNull)
                .toList();
    }
}
