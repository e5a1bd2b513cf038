package roguemind.world.setup;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Theme;
import roguemind.core.BadInput;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Message;

/**
 * Which themes a run has. In each place the seed picks one, unless one is wanted there.
 *
 * @param leftOut those that the seed never picks, so that a run from before they were made keeps its own
 */
public record ThemeChoice(List<String> wanted, List<String> leftOut) {
    public static final ThemeChoice FROM_SEED = new ThemeChoice(List.of(), List.of());
    /** The seed's choice as the released game made it. */
    public static final ThemeChoice RELEASED =
            new ThemeChoice(List.of(), List.of("car-park", "flooded-street", "primary-school"));

    public ThemeChoice {
        wanted = wanted.stream().distinct().sorted().toList();
    }

    /** Parses names with commas between. */
    public static ThemeChoice parse(String list) {
        return new ThemeChoice(
                Stream.of(list.split(",", -1))
                        .map(name -> name.strip().toLowerCase(Locale.ROOT))
                        .toList(),
                List.of());
    }

    /** Refuses a theme that there is not, or two for one place. */
    public void check(Content content) {
        Map<Integer, String> byPlace = new HashMap<>();
        for (String id : wanted) {
            String other = byPlace.put(content.themes().get(id).keys(), id);
            if (other != null) {
                throw new BadInput(Message.of("error.themes", other, id));
            }
        }
    }

    Theme resolve(Dice dice, Content content, int keys) {
        List<Theme> suiting = content.themes().where(theme -> theme.keys() == keys);
        return Lists.first(suiting, theme -> wanted.contains(theme.id()))
                .orElseGet(() -> dice.pick(Lists.without(suiting, theme -> leftOut.contains(theme.id()))));
    }
}
