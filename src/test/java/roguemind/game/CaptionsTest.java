package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import roguemind.content.Sound;
import roguemind.core.EnumNames;
import roguemind.testing.Monkey;
import roguemind.testing.Plays;
import roguemind.world.Heard;

class CaptionsTest {
    private static boolean captioned(Game game, Sound sound) {
        String words = Plays.CONTENT.words().get("caption." + EnumNames.of(sound));
        return game.story().captions().stream()
                .anyMatch(caption -> caption.text(Plays.CONTENT.words()).startsWith(words));
    }

    @Property(tries = 3, seed = "13")
    void dangerIsAlwaysShownAndOneSourceHasOneCaption(@ForAll int seed) {
        Set<Sound> cries = Set.of(Sound.HISS, Sound.CRY, Sound.SIGH, Sound.SHRIEK);
        Set<Sound> traps = Set.of(Sound.SPARKS, Sound.DRIPPING, Sound.DRAIN);
        Monkey monkey = new Monkey(seed);
        Game game = monkey.game();
        int dangers = 0;
        for (monkey.step(); monkey.playing(420); monkey.step()) {
            List<Sound> heard =
                    game.world().perceived().sounds().stream().map(Heard::sound).toList();
            Optional<Sound> voice = game.world().creature().voice().filter(heard::contains);
            long creatures = Stream.concat(cries.stream(), voice.stream())
                    .filter(sound -> captioned(game, sound))
                    .count();
            assertThat(creatures)
                    .as("the creature's captions at tick %d", game.world().tick())
                    .isBetween(voice.isPresent() ? 1L : 0, 1L);
            assertThat(heard)
                    .as("at tick %d", game.world().tick())
                    .filteredOn(traps::contains)
                    .allMatch(trap -> captioned(game, trap));
            assertThat(game.story().captions())
                    .map(caption -> caption.text(Plays.CONTENT.words()).replace(", through the wall", ""))
                    .doesNotHaveDuplicates();
            dangers += voice.isPresent() ? 1 : 0;
        }
        assertThat(dangers).isPositive();
    }
}
