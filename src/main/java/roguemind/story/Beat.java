package roguemind.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import roguemind.content.words.Phrase;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.world.WorldView;
import roguemind.world.state.Memories;

/** One step of an ending: what is seen, and what is said over it.
 *
 * @param seconds how long it lasts if it is left alone, or 0 if it waits for the player
 */
public record Beat(Scene scene, double seconds, Optional<Phrase> line) {
    private static final double BEDSIDE_SECONDS = 4.5;

    public enum Scene {
        /** Deep water comes through the great door. */
        DOOR,
        SWIM,
        BLACK,
        /** The hospital bay, before Jo, the visitor, has noticed that the player is awake. */
        WAKING,
        BEDSIDE,
        KITCHEN,
        /** The kitchen, through one slow blink. */
        BLINK,
        /** The hospital bay turning to white paper, with Jo on her feet. */
        LEAVING,
        EMPTY,
        LAST_SCREEN
    }

    static List<Beat> of(Ending ending, WorldView world) {
        List<Beat> beats = new ArrayList<>();
        if (ending != Ending.LOST) {
            beats.addAll(List.of(
                    silent(Scene.DOOR, 2.2),
                    silent(Scene.SWIM, 0),
                    silent(Scene.BLACK, 2.5),
                    said(Scene.BLACK, 0, "ending.open"),
                    silent(Scene.WAKING, 3),
                    said(Scene.WAKING, 0, "ending.crossword")));
        }
        int atBedside = beats.size();
        Memories memories = world.memories();
        beats.addAll(
                switch (ending) {
                    case LOST ->
                        List.of(said(Scene.LEAVING, 6, "ending.lost.door"), said(Scene.EMPTY, 8, "ending.lost.chair"));
                    case STRANGER ->
                        List.of(
                                bedside("ending.stranger.jo"),
                                bedside("ending.stranger.sam"),
                                bedside("ending.stranger.last"));
                    case FRAYED ->
                        List.of(
                                bedside("ending.frayed.jo"),
                                recalling("ending.frayed.sam", memories.held().get(0), world),
                                recalling(
                                        "ending.frayed.gone",
                                        memories.lost().get(0).id(),
                                        world),
                                bedside("ending.frayed.last"));
                    case WHOLE ->
                        List.of(bedside("ending.whole.jo"), bedside("ending.whole.sam"), bedside("ending.whole.last"));
                    case HOME ->
                        List.of(
                                bedside("ending.whole.jo"),
                                bedside("ending.whole.sam"),
                                bedside("ending.home.chair"),
                                silent(Scene.KITCHEN, 3),
                                said(Scene.KITCHEN, 4, "ending.home.supper"),
                                silent(Scene.BLINK, 3.5),
                                said(Scene.KITCHEN, 5, "ending.home.last"));
                });
        if (ending != Ending.LOST) {
            // They come after Jo's first words, and the answer to those.
            beats.addAll(
                    atBedside + 2, Lists.map(world.scenesPlayed(), scene -> bedside("scene." + scene + ".recall")));
        }
        beats.add(new Beat(Scene.LAST_SCREEN, 0, Optional.of(new Phrase(words -> RunSummary.line(world, words)))));
        return beats;
    }

    private static Beat silent(Scene scene, double seconds) {
        return new Beat(scene, seconds, Optional.empty());
    }

    private static Beat said(Scene scene, double seconds, String line) {
        return new Beat(scene, seconds, Optional.of(new Phrase(words -> words.get(line))));
    }

    private static Beat bedside(String line) {
        return said(Scene.BEDSIDE, BEDSIDE_SECONDS, line);
    }

    private static Beat recalling(String line, String memory, WorldView world) {
        return new Beat(
                Scene.BEDSIDE,
                BEDSIDE_SECONDS,
                Optional.of(new Phrase(words -> words.say(
                        Message.of(line, world.content().memories().get(memory).text(words))))));
    }
}
