package roguemind.world.state;

import java.util.List;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.geometry.Point;

/**
 * A short move that finishes by itself, through furniture: into cover, or over something low.
 *
 * @param path the points still to be reached; the last stays, once it has been
 * @param heading the way that the player was pushing when it began
 */
public record Lunge(Kind kind, List<Point> path, double heading) {
    public enum Kind {
        INTO_COVER,
        VAULT
    }

    public Lunge {
        BadInput.unless(!path.isEmpty(), Message.of("damaged.player"));
    }

    public Point end() {
        return path.get(path.size() - 1);
    }

    public boolean doneAt(Point body) {
        return body.distanceTo(end()) < 1e-6;
    }

    /** What is left of it for a body that has got to a point. */
    public Lunge from(Point body) {
        return path.size() > 1 && body.distanceTo(path.get(0)) < 0.1
                ? new Lunge(kind, path.subList(1, path.size()), heading)
                : this;
    }
}
