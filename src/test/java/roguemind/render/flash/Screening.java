package roguemind.render.flash;

import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import roguemind.core.Cores;
import roguemind.core.Size;
import roguemind.core.Ticks;
import roguemind.front.view.Interpolation;
import roguemind.game.Game;
import roguemind.render.Renderer;
import roguemind.render.frame.Shift;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;
import roguemind.render.texture.Textures;
import roguemind.testing.Plays;
import roguemind.world.Command;
import roguemind.world.state.Outcome;

/** A way to show a game to the meter, frame by frame as the window would. */
record Screening(Size size, int framesASecond, ViewOptions options) {
    private static final Textures TEXTURES = new Textures(Plays.CONTENT);

    FlashMeter watch(Game game, double seconds, Supplier<Command> player) {
        int end = game.world().tick() + Ticks.of(seconds);
        // The clock stops when a run ends.
        return watch(game, () -> game.world().tick() < end && game.world().outcome() == Outcome.PLAYING, player);
    }

    FlashMeter watch(Game game, BooleanSupplier playing, Supplier<Command> player) {
        Picture picture = new Picture(size.width(), size.height());
        FlashMeter meter = new FlashMeter(size.width(), size.height());
        Interpolation between = new Interpolation();
        try (Renderer renderer = new Renderer(picture, Plays.CONTENT, TEXTURES, Font.OWN, Cores.ONE)) {
            Command next = player.get();
            for (int frame = 0, ticks = 0; playing.getAsBoolean(); frame++) {
                double due = frame * Ticks.PER_SECOND / (double) framesASecond;
                for (; ticks < (int) due && playing.getAsBoolean(); ticks++) {
                    Command command = next;
                    between.follow(game.world(), command, () -> game.tick(command));
                    next = playing.getAsBoolean() ? player.get() : Command.WAIT;
                }
                double share = due % 1;
                Command looking = new Command(0, 0, share * next.turn(), share * next.pitch(), Set.of());
                renderer.draw(
                        game.world(),
                        game.story(),
                        options,
                        framesASecond == Ticks.PER_SECOND ? Shift.NONE : between.at(game.world(), share, looking));
                meter.see(picture.pixels, frame / (double) framesASecond);
            }
        }
        return meter;
    }

    @Override
    public String toString() {
        return size + " at " + framesASecond + (options.equals(ViewOptions.DEFAULT) ? "" : ", harsh");
    }
}
