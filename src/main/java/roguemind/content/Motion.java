package roguemind.content;

import roguemind.content.syntax.ContentLine;

/** How a prop moves. It is only for the eye, and no rule knows of it. */
public record Motion(Kind kind, double metres, double hertz) {
    public enum Kind {
        /** About its middle, as a fan does. */
        SPIN,
        /** From the ceiling, by some metres for each metre down. */
        SWING,
        /** Each box in its turn, as a curtain does. */
        RIPPLE,
        /** Each box drops some metres and starts again, as rain does. */
        FALL
    }

    static Motion read(ContentLine line) {
        Kind kind = line.choice(0, Kind.class);
        return new Motion(
                kind,
                line.size() > 2 ? line.number(2, 0, kind == Kind.FALL ? RoomStyle.HIGHEST : 0.5) : 0,
                line.number(1, 0, 1));
    }

    /** In degrees. */
    public double turn(double seconds) {
        return kind == Kind.SPIN ? 360 * hertz * seconds : 0;
    }

    /** Metres toward its front. */
    public double offset(Prop.Box box, double seconds) {
        return switch (kind) {
            case SPIN, FALL -> 0;
            case SWING -> metres * (box.z0() + box.z1()) / 2 * wave(hertz * seconds);
            case RIPPLE -> metres * wave(hertz * seconds + box.x0());
        };
    }

    /** Metres down. */
    public double drop(Prop.Box box, double seconds) {
        double cycles = hertz * seconds + 7.3 * box.x0() + 3.1 * box.y0();
        return kind == Kind.FALL ? metres * (cycles - Math.floor(cycles)) : 0;
    }

    /** Near enough to a sine, and far cheaper than a strict one. */
    private static double wave(double cycles) {
        double part = 2 * (cycles - Math.floor(cycles)) - 1;
        return 4 * part * (1 - Math.abs(part));
    }
}
