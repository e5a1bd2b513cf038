package roguemind.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.Cores;
import roguemind.core.Dice;
import roguemind.game.Game;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;
import roguemind.render.texture.Textures;
import roguemind.save.SaveText;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.state.Outcome;

/** What must hold of the file readers for any input: a refusal in plain words, or a run that can be played and drawn. */
public final class Readers {
    private static final Textures TEXTURES = new Textures(Plays.CONTENT);
    private static final Pattern VALUE =
            Pattern.compile("(?<=[:\\[,])(-?[0-9.E]+|true|false|\\[]|\"[a-z-]+\")(?=[,\\]}])");
    private static final List<String> VALUES = List.of(
            "0",
            "1",
            "-1",
            "2",
            "3",
            "7",
            "33",
            "62",
            "63",
            "1.5",
            "61.9",
            "999999999",
            "-1000000",
            "null",
            "true",
            "false",
            "[]",
            "{}",
            "\"door\"",
            "\"window\"",
            "\"bed\"",
            "\"hunting\"",
            "\"done\"",
            "\"visited\"",
            "\"{\"");

    private Readers() {}

    /** Changes one value. Most of a save is its floors, so half the time it is one of those that come after them. */
    public static String mutated(String json, Dice dice) {
        int from = dice.chance(0.5) ? json.indexOf("\"player\":") : 0;
        MatchResult value = dice.pick(VALUE.matcher(json)
                .region(from, json.length())
                .useTransparentBounds(true)
                .results()
                .toList());
        return json.substring(0, value.start()) + dice.pick(VALUES) + json.substring(value.end());
    }

    public static void save(String text) {
        Game game;
        try {
            game = SaveText.open(text);
        } catch (BadInput refusal) {
            assertThat(Plays.say(refusal.message())).doesNotContain("Exception");
            return;
        }
        play(game);
    }

    public static void play(Game game) {
        Content content = game.world().content();
        Renderer renderer = new Renderer(
                new Picture(64, 36),
                content,
                content.packs().isEmpty() ? TEXTURES : new Textures(content),
                Font.OWN,
                Cores.ONE);
        int start = game.world().tick();
        for (int tick = 0; tick < 200; tick++) {
            game.tick(new Command(
                    1,
                    0,
                    3,
                    0,
                    tick < 125 ? Set.of(Action.CLOSE_EYES) : Set.of(Action.INTERACT, Action.USE, Action.NEXT_ITEM)));
            if (tick % 25 == 0) {
                renderer.draw(game.world(), game.story(), ViewOptions.DEFAULT);
            }
        }
        assertThat(game.world().tick() > start || game.world().outcome() != Outcome.PLAYING)
                .isTrue();
    }
}
