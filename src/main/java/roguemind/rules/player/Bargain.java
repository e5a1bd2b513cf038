package roguemind.rules.player;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import roguemind.content.Thing;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.Numbers;
import roguemind.maze.Room;
import roguemind.memory.Aim;
import roguemind.rules.Rule;
import roguemind.rules.creature.Director;
import roguemind.world.Act;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Memories;
import roguemind.world.state.Offer;

/** Offers two memories for what shut eyes are doing, follows the player's lean, and takes the one that they lean toward when their eyes open. */
public final class Bargain implements Rule {
    /** A turn of this many degrees is a whole lean. */
    private static final double LEAN_DEGREES = 20;

    /** {@code struck} counts the bargains so far. The same two are offered until the next, so that looking again gains nothing. */
    public record State(Optional<Offer> offer, int struck) {}

    private final WorldView world;
    private final Events events;
    private final MemoryRules memories;
    private final Director director;

    private @Nullable Offer offer;
    private int struck;

    public Bargain(WorldView world, Events events, MemoryRules memories, Director director, SaveRegistry saved) {
        this.world = world;
        this.events = events;
        this.memories = memories;
        this.director = director;
        State state = saved.keep(
                "bargain", new State(Optional.empty(), 0), () -> new State(Optional.ofNullable(offer), struck));
        offer = state.offer().orElse(null);
        struck = state.struck();
    }

    public @Nullable Offer offer() {
        return offer;
    }

    @Override
    public void start(boolean newRun) {
        BadInput.unless(
                offer == null || world.memories().held().containsAll(List.of(offer.left(), offer.right())),
                Message.of("damaged.wrong-kind"));
    }

    @Override
    public void tick(Command command) {
        Aim aim = world.aim();
        if (offer != null && offer.open()) {
            double lean = Math.abs(command.strafe()) > 0.4
                    ? Math.signum(command.strafe())
                    : Numbers.clamp(offer.lean() + command.turn() / LEAN_DEGREES, -1, 1);
            offer = new Offer(offer.left(), offer.right(), offer.cause(), true, lean);
            if (!command.has(Action.CLOSE_EYES)) {
                pay();
            }
        } else if (aim == null
                || !aim.costsMemory()
                || !world.eyes().shut()
                || world.eyes().forgetting() == 1) {
            offer = null;
        } else if (offer == null || aim.creature() != (offer.cause() == Memories.Cause.CREATURE)) {
            offer = draw(aim.creature() ? Memories.Cause.CREATURE : Memories.Cause.WAY, false);
        }
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.CreatureForgotten) {
            offer = draw(Memories.Cause.CREATURE, true);
        } else if (event instanceof Event.WayMade made && made.costsMemory()) {
            offer = draw(Memories.Cause.WAY, true);
            if (offer == null) {
                events.cue(director.bringAtOnce() ? "memory.none-left" : "memory.none-left.unheard");
            }
        } else if (event instanceof Event.Caught) {
            pay();
        }
    }

    private void pay() {
        if (offer != null && offer.open()) {
            memories.lose(offer.chosen(), offer.cause());
            struck++;
        }
        offer = null;
    }

    /** The last memory is never offered. The opening's offer is furniture and doors. */
    private @Nullable Offer draw(Memories.Cause cause, boolean open) {
        Memories now = world.memories();
        List<String> ranked =
                world
                        .setup()
                        .dice("offer " + struck)
                        .shuffled(now.held().stream().sorted().toList())
                        .stream()
                        .sorted(Comparator.comparingInt(id -> rank(now.holds(id))))
                        .toList();
        return ranked.size() < 2 ? null : new Offer(ranked.get(0), ranked.get(1), cause, open, 0);
    }

    /** What could not help just now is offered last. */
    private int rank(@Nullable Thing thing) {
        if (world.act() == Act.OPENING) {
            return thing == Thing.FURNITURE ? 0 : thing == Thing.DOORS ? 1 : 2;
        }
        Room room = world.grid()
                .room(world.grid()
                        .lining(world.grid().index(world.player().pose().at())));
        boolean dry = world.flood().risen() == 0 && (room == null || !world.wet(room));
        return (thing == Thing.WATER && dry) || (thing == Thing.GROWING_UP && !world.law(Law.FURNITURE)) ? 1 : 0;
    }
}
