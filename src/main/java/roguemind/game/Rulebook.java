package roguemind.game;

import roguemind.items.Chalk;
import roguemind.items.Extinguisher;
import roguemind.items.InstantCamera;
import roguemind.items.MusicBox;
import roguemind.rules.Breaking;
import roguemind.rules.Building;
import roguemind.rules.CaptureRules;
import roguemind.rules.CreatureRules;
import roguemind.rules.Director;
import roguemind.rules.Doors;
import roguemind.rules.EyeRules;
import roguemind.rules.ForgettingRules;
import roguemind.rules.Interacting;
import roguemind.rules.ItemRules;
import roguemind.rules.KeyRules;
import roguemind.rules.LiftRules;
import roguemind.rules.MemoryRules;
import roguemind.rules.PickupRules;
import roguemind.rules.Reading;
import roguemind.rules.Rules;
import roguemind.rules.TraceRules;
import roguemind.rules.Walking;
import roguemind.rules.perception.Afterimages;
import roguemind.rules.perception.HearingAndTouch;
import roguemind.rules.perception.Inking;
import roguemind.rules.perception.Looking;
import roguemind.rules.perception.MapDrift;
import roguemind.scenes.FalseDoorways;
import roguemind.scenes.Homecoming;
import roguemind.scenes.LastChase;
import roguemind.scenes.Opening;
import roguemind.scenes.TurnBack;
import roguemind.world.SavedParts;
import roguemind.world.World;

/** Every rule, item and scene, in the order that they tick and hear events in. A new one needs a line here. */
final class Rulebook {
    private Rulebook() {}

    static Rules of(World world, SavedParts saved) {
        Rules rules = new Rules(world);
        Doors doors = new Doors(world);
        Building building = new Building(world, rules, saved);
        Director director = new Director(world, rules, saved);

        rules.add(doors, building, new CaptureRules(world, building));

        // What the player does.
        rules.add(
                new Walking(world),
                new LiftRules(world, doors, building, director),
                new Interacting(world, rules),
                new KeyRules(world, doors),
                new Breaking(world, building));
        rules.add(
                new InstantCamera(world),
                new Chalk(world, building, saved),
                new MusicBox(world, saved),
                new Extinguisher(world, director));
        rules.add(new ItemRules(world, rules), new EyeRules(world, rules, building), new MemoryRules(world, director));

        // What the building does.
        rules.add(
                new Opening(world, building),
                new ForgettingRules(world, rules, building),
                new TurnBack(world, doors, building, director, saved),
                new PickupRules(world, rules, saved),
                new FalseDoorways(world, building, saved));

        // What the creature does.
        rules.add(
                new Homecoming(world, doors, director),
                new LastChase(world, director),
                director,
                new CreatureRules(world, director));

        // What the player makes of it.
        rules.add(
                new TraceRules(world),
                new Looking(world),
                new MapDrift(world, saved),
                new Inking(world),
                new Afterimages(world, saved),
                new Reading(world),
                new HearingAndTouch(world, rules));
        return rules;
    }
}
