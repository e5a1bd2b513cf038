package roguemind.content;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import roguemind.content.Prop.Box;
import roguemind.content.Prop.Cover;
import roguemind.content.Prop.Finish;
import roguemind.content.Prop.Light;
import roguemind.content.Prop.Role;
import roguemind.content.Prop.Trait;
import roguemind.content.material.Material;
import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;
import roguemind.core.EnumNames;
import roguemind.core.Lists;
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

        int width = size.map(line -> line.whole(0, 1, 8)).orElse(1);
        int depth = size.map(line -> line.whole(1, 1, 8)).orElse(1);
        Set<Trait> traits = EnumSet.allOf(Trait.class);
        traits.removeIf(trait -> !entry.has(EnumNames.of(trait)));
        Prop prop = new Prop(
                entry.id(),
                role,
                width,
                depth,
                traits,
                List.copyOf(boxes),
                entry.orNull("light", line -> new Light(line.colour(0), line.number(1, 0, 4), line.number(2, 0.5, 12))),
                role == Role.TRAP ? Sound.ongoing(entry.one("sound")) : null,
                entry.orNull("seat", line -> oneCell(line, Role.SOLID, content)),
                role == Role.BREAKABLE ? remains(entry.one("remains"), content) : null,
                entry.orNull("cover", line -> cover(line, role)),
                entry.orNull("moves", Motion::read),
                radius(boxes),
                Prop.Outline.of(boxes, width, depth));
        if (prop.is(Trait.LOOSE)
                && (role != Role.SOLID
                        || width * depth > 1
                        || prop.is(Trait.POINTS)
                        || prop.cover() != null
                        || prop.light() != null)) {
            throw entry.one("loose")
                    .mistake(
                            "only a solid prop of one cell can be loose, and not one that points, gives light or is cover");
        }
        Predicate<Box> overhangs = box -> Math.max(-box.x0(), box.x1()) > width / 2.0 + MOST_OVERHANG
                || Math.max(-box.y0(), box.y1()) > depth / 2.0 + MOST_OVERHANG;
        if (!content.packs().isEmpty() && Lists.any(boxes, overhangs)) {
            throw entry.mistake(entry.id() + " sticks out over " + MOST_OVERHANG
                    + " m from the cells that it covers: give it a larger 'size'");
        }
        return prop;
    }

    /** The prop that a line names, unless it is the sealed door, of which there is only one. */
    static Prop forAnyRoom(ContentLine line, int index, Content content) {
        Prop prop = line.pick(index, content.props());
        if (prop.role() == Role.SEALED_DOOR) {
            throw line.mistake(prop.id() + " belongs in the start room");
        }
        return prop;
    }

    /** The prop that a line names, for a use that needs it to have some role. */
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
        double farthest = 0;
        for (Box box : boxes) {
            Point corner = new Point(Math.max(-box.x0(), box.x1()), Math.max(-box.y0(), box.y1()));
            farthest = Math.max(farthest, corner.distanceTo(new Point(0, 0)));
        }
        return 0.05 + farthest;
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
        line.pick(0, content.props()).boxes().forEach(box -> boxes.add(box.moved(x, y, z)));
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
            double side = Math.max(at[3] - at[0], at[4] - at[1]) * (at[5] - at[2]);
            Material grain = null;
            if (finish == Finish.MATT && !extra.isEmpty()) {
                grain = line.pick(7, content.materials());
            } else if (finish == Finish.MATT && side > Prop.LARGEST_PLAIN_SIDE) {
                grain = content.materials().get("scuffs");
            }
            Box box = new Box(at[0], at[1], at[2], at[3], at[4], at[5], line.colour(6), finish, grain);
            Box back = box.mirroredToBack();
            boxes.addAll(List.of(box, box.mirroredAcross(), back, back.mirroredAcross())
                    .subList(0, copies));
        }
    }
}
