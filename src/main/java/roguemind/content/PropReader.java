package roguemind.content;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roguemind.content.Prop.Box;
import roguemind.content.Prop.Cover;
import roguemind.content.Prop.Finish;
import roguemind.content.Prop.Light;
import roguemind.content.Prop.Role;
import roguemind.content.Prop.Trait;
import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;
import roguemind.core.EnumNames;
import roguemind.core.geometry.Point;

/** Reads a prop, and the lines that name one for some use. */
final class PropReader {
    private static final int MOST_BOXES = 300;

    /** In metres, for a pack's. More could show through a wall, and the game's own longer ones are placed by plan. */
    private static final double MOST_OVERHANG = 1;

    private PropReader() {}

    static Prop read(ContentSection entry, Content content) {
        Role role = entry.choice("role", Role.SOLID);
        if (role == Role.SEALED_DOOR) {
            content.refuseInAPack(entry.one("role"));
        }
        if (role != Role.TRAP && entry.has("sound")) {
            throw entry.one("sound").mistake("only a prop with 'role trap' has a sound");
        }
        Optional<ContentLine> size = entry.optional("size");
        List<Box> boxes = new ArrayList<>();
        for (ContentLine line : entry.all("with")) {
            addPart(boxes, line, content);
            if (boxes.size() > MOST_BOXES) {
                throw line.mistake("a prop has at most " + MOST_BOXES + " boxes");
            }
        }
        addBoxes(boxes, entry.all("box"), content, 1);
        addBoxes(boxes, entry.all("pair"), content, 2);
        addBoxes(boxes, entry.all("four"), content, 4);
        if (boxes.isEmpty() || boxes.size() > MOST_BOXES) {
            throw entry.mistake(
                    "a prop has from 1 to " + MOST_BOXES + " boxes, and " + entry.id() + " has " + boxes.size());
        }
        Prop prop = new Prop(
                entry.id(),
                role,
                size.map(line -> line.whole(0, 1, 8)).orElse(1),
                size.map(line -> line.whole(1, 1, 8)).orElse(1),
                Stream.of(Trait.values())
                        .filter(trait -> entry.has(EnumNames.of(trait)))
                        .collect(Collectors.toCollection(() -> EnumSet.noneOf(Trait.class))),
                List.copyOf(boxes),
                entry.optional("light")
                        .map(line -> new Light(line.colour(0), line.number(1, 0, 4), line.number(2, 0.5, 12)))
                        .orElse(null),
                role == Role.TRAP ? Sound.ongoing(entry.one("sound")) : null,
                entry.optional("seat")
                        .map(line -> oneCell(line, Role.SOLID, content))
                        .orElse(null),
                role == Role.BREAKABLE ? remains(entry.one("remains"), content) : null,
                entry.optional("cover").map(line -> cover(line, role)).orElse(null),
                entry.optional("moves").map(Motion::read).orElse(null),
                radius(boxes));
        if (!content.packs().isEmpty()
                && boxes.stream()
                        .anyMatch(box -> Math.max(-box.x0(), box.x1()) > prop.width() / 2.0 + MOST_OVERHANG
                                || Math.max(-box.y0(), box.y1()) > prop.depth() / 2.0 + MOST_OVERHANG)) {
            throw entry.mistake(entry.id() + " sticks out over " + MOST_OVERHANG
                    + " m from the cells that it covers: give it a larger 'size'");
        }
        return prop;
    }

    /** Any that a line names but the sealed door, of which there is only one. */
    static Prop forAnyRoom(ContentLine line, int index, Content content) {
        Prop prop = line.pick(index, content.props());
        if (prop.role() == Role.SEALED_DOOR) {
            throw line.mistake(prop.id() + " belongs in the start room");
        }
        return prop;
    }

    /** The one that a line names, for a use that needs it to have some role. */
    static Prop inRole(ContentLine line, int index, Role role, Content content) {
        Prop prop = line.pick(index, content.props());
        if (prop.role() != role) {
            throw line.mistake(prop.id() + " needs 'role " + EnumNames.of(role) + "' to be used here");
        }
        return prop;
    }

    static Prop oneCell(ContentLine line, Role role, Content content) {
        Prop prop = inRole(line, 0, role, content);
        if (prop.width() * prop.depth() > 1) {
            throw line.mistake(prop.id() + " covers more than the one cell that there is room for");
        }
        return prop;
    }

    private static double radius(List<Box> boxes) {
        return 0.05
                + boxes.stream()
                        .mapToDouble(box -> new Point(Math.max(-box.x0(), box.x1()), Math.max(-box.y0(), box.y1()))
                                .distanceTo(new Point(0, 0)))
                        .max()
                        .orElse(0);
    }

    private static Cover cover(ContentLine line, Role role) {
        if (role != Role.SOLID) {
            throw line.mistake("only a solid prop can be hidden in");
        }
        return new Cover(line.choice(0, Cover.Kind.class), line.number(1, 0.2, 1.5));
    }

    /** Something solid could come to stand on the player, or block what the breakable did for good. */
    private static Prop remains(ContentLine line, Content content) {
        Prop remains = line.pick(0, content.props());
        if (remains.role() != Role.TRIM) {
            throw line.mistake(remains.id() + " cannot be walked through, and remains need 'role trim'");
        }
        return remains;
    }

    private static void addPart(List<Box> boxes, ContentLine line, Content content) {
        double x = line.number(1, -8, 8);
        double y = line.number(2, -8, 8);
        double z = line.number(3, -8, 8);
        for (Box box : line.pick(0, content.props()).boxes()) {
            boxes.add(new Box(
                    box.x0() + x,
                    box.y0() + y,
                    box.z0() + z,
                    box.x1() + x,
                    box.y1() + y,
                    box.z1() + z,
                    box.colour(),
                    box.finish(),
                    box.grain()));
        }
    }

    /** The second copy is mirrored left to right, and the third and fourth front to back. */
    private static void addBoxes(List<Box> boxes, List<ContentLine> lines, Content content, int copies) {
        for (ContentLine line : lines) {
            double[] at = new double[6];
            for (int i = 0; i < at.length; i++) {
                at[i] = line.number(i, -8, 8);
                if (i >= 3 && at[i] <= at[i - 3]) {
                    throw line.mistake("a box goes from its low corner to its high one, but " + line.typed(i)
                            + " is not above " + line.typed(i - 3));
                }
            }
            String extra = line.size() > 7 ? line.word(7) : "";
            Finish finish = Stream.of(Finish.values())
                    .filter(each -> EnumNames.of(each).equals(extra))
                    .findFirst()
                    .orElse(Finish.MATT);
            Material grain = finish != Finish.MATT
                    ? null
                    : !extra.isEmpty()
                            ? line.pick(7, content.materials())
                            : Math.max(at[3] - at[0], at[4] - at[1]) * (at[5] - at[2]) > Prop.LARGEST_PLAIN_SIDE
                                    ? content.materials().get("scuffs")
                                    : null;
            for (int copy = 0; copy < copies; copy++) {
                boolean flipX = copy % 2 == 1;
                boolean flipY = copy >= 2;
                boxes.add(new Box(
                        flipX ? -at[3] : at[0],
                        flipY ? -at[4] : at[1],
                        at[2],
                        flipX ? -at[0] : at[3],
                        flipY ? -at[1] : at[4],
                        at[5],
                        line.colour(6),
                        finish,
                        grain));
            }
        }
    }
}
