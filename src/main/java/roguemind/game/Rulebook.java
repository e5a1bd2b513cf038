package roguemind.game;

import java.util.List;
import roguemind.conditions.Conditions;
import roguemind.items.Chalk;
import roguemind.items.Extinguisher;
import roguemind.items.InstantCamera;
import roguemind.items.MusicBox;
import roguemind.knots.Sanctuary;
import roguemind.rules.Building;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.Doorless;
import roguemind.rules.ForgettingRules;
import roguemind.rules.Phase;
import roguemind.rules.PickupRules;
import roguemind.rules.Rule;
import roguemind.rules.Rules;
import roguemind.rules.When;
import roguemind.rules.creature.CaptureRules;
import roguemind.rules.creature.CreatureRules;
import roguemind.rules.creature.Director;
import roguemind.rules.creature.Unmaking;
import roguemind.rules.perception.Inking;
import roguemind.rules.perception.Looking;
import roguemind.rules.perception.MapDrift;
import roguemind.rules.player.Breaking;
import roguemind.rules.player.Interacting;
import roguemind.rules.player.ItemRules;
import roguemind.rules.player.Walking;
import roguemind.scenes.Barring;
import roguemind.scenes.CameraShowcase;
import roguemind.scenes.ChalkShowcase;
import roguemind.scenes.Demonstration;
import roguemind.scenes.DoorGuard;
import roguemind.scenes.EasyChance;
import roguemind.scenes.FalseDoorways;
import roguemind.scenes.FirstFind;
import roguemind.scenes.GreatRooms;
import roguemind.scenes.MusicBoxShowcase;
import roguemind.scenes.Opening;
import roguemind.scenes.TurnBack;
import roguemind.things.ForgottenThings;
import roguemind.world.Events;
import roguemind.world.SaveRegistry;

/** Every rule, item and scene, in the order in which they tick and hear events. A new one needs a line here, and is handed only what it changes. */
final class Rulebook {
    private Rulebook() {}

    static void fill(World world, SaveRegistry saved) {
        Rules rules = world.rules;
        Events events = world.events;
        Building building = world.building;
        Director director = world.director;
        CreatureArbiter arbiter = world.arbiter;

        InstantCamera camera = new InstantCamera(world, events, world.belongings, world.kept, world.prints);
        Chalk chalk = new Chalk(world, events, building, world.traces, arbiter, saved);
        MusicBox musicBox = new MusicBox(world, events, world.belongings, world.traces, arbiter, saved);
        world.belongings.addKinds(camera, chalk, musicBox, new Extinguisher(world, events, world.traces, director));
        TurnBack turnBack = new TurnBack(world, events, world.doors, building, director, saved);
        Barring barring = new Barring(world, building, saved);
        Sanctuary sanctuary = new Sanctuary(world, events, arbiter, director);
        DoorGuard guard = new DoorGuard(world, events, world.acts, arbiter, world.doors, director, saved);
        Demonstration demonstration = new Demonstration(world, events, arbiter, world.traces, director, saved);

        rules.add(
                Phase.PLAYER,
                world.doors,
                new CaptureRules(world, events, world.bodies, building, world.acts),
                new Walking(world, events, world.bodies),
                world.shoving,
                world.lift,
                new Interacting(world, events, world.belongings, world.reading),
                world.map,
                world.keys,
                new Breaking(events, building),
                world.prints);
        world.belongings.kinds().forEach(item -> rules.add(Phase.PLAYER, item));
        rules.add(
                Phase.PLAYER,
                new ItemRules(world, events, world.belongings),
                world.eyes,
                world.bargain,
                world.memories,
                world.raiding,
                world.stillness);
        rules.add(
                Phase.BUILDING,
                building,
                new Opening(world, world.acts, arbiter, building),
                new ForgettingRules(world, building, turnBack::busy),
                turnBack,
                new GreatRooms(world, events, building, world.kept, saved),
                new PickupRules(world, world.belongings, saved),
                new FirstFind(
                        world,
                        world.belongings,
                        List.of(
                                new CameraShowcase(world, camera, world.prints, world.kept),
                                new ChalkShowcase(world, chalk, world.traces),
                                new MusicBoxShowcase(world, musicBox, arbiter, director)),
                        saved),
                new FalseDoorways(world, events, building, barring, saved),
                world.knots,
                barring,
                new Doorless(world, world.doors));
        rules.add(
                Phase.SCENES,
                Rule.of(When.AWAKE, director::watchLingering),
                Rule.of(When.AWAKE, chalk::stopCreature),
                Rule.of(When.AWAKE, musicBox::lureCreature),
                guard,
                sanctuary,
                world.jo,
                new EasyChance(world, arbiter, director, saved),
                demonstration,
                new Unmaking(world, events, arbiter, director));
        rules.add(
                Phase.CREATURE,
                director,
                world.blink,
                new CreatureRules(world, events, world.bodies, arbiter, director),
                world.water,
                world.erasing);
        rules.add(
                Phase.PERCEPTION,
                world.traces,
                new Looking(world, events, world.kept),
                Rule.of(When.AWAKE, director.offstage()::noteGlimpse),
                new MapDrift(world, saved),
                new Inking(world),
                world.afterimages,
                world.reading,
                world.senses);

        rules.amend(sanctuary);
        rules.amend(world.jo);
        rules.amend(demonstration);
        rules.amend(guard);
        world.setup().conditions().forEach(condition -> rules.amend(Conditions.of(condition)));
        rules.amend(new ForgottenThings());
    }
}
