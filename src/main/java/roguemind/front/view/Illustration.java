package roguemind.front.view;

import roguemind.content.Prop;
import roguemind.content.RoomPlan;
import roguemind.story.Ending;

/** A picture beside a row of the journal. */
public sealed interface Illustration {
    record OfProp(Prop prop) implements Illustration {}

    record OfRoom(RoomPlan plan) implements Illustration {}

    record OfEnding(Ending ending) implements Illustration {}
}
