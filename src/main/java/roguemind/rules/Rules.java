package roguemind.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.world.Command;
import roguemind.world.World;

/** The rules of one run, in their order. It ticks them, passes events among them, and puts questions to them all. */
public final class Rules {
    private final World world;
    private final List<Rule> all = new ArrayList<>();
    private final List<Item> items = new ArrayList<>();

    public Rules(World world) {
        this.world = world;
        world.listen(event -> all.forEach(rule -> rule.hear(event)));
    }

    public void add(Rule... more) {
        for (Rule rule : more) {
            all.add(rule);
            if (rule instanceof Item item) {
                items.add(item);
            }
        }
    }

    public void open(boolean newRun) {
        all.forEach(rule -> rule.open(newRun));
    }

    public void tick(Command command) {
        boolean caught = world.capture().holds(world.tick() - 1);
        for (Rule rule : all) {
            if (rule.when() != (caught ? Rule.When.FREE : Rule.When.CAUGHT)) {
                rule.tick(caught ? Command.WAIT : command);
            }
        }
    }

    public void save(Map<String, Object> parts) {
        all.forEach(rule -> rule.save(parts));
    }

    public Stream<Rule> each() {
        return all.stream();
    }

    List<Item> items() {
        return items;
    }

    public Item item(String name) {
        for (Item item : items) {
            if (item.name().equals(name)) {
                return item;
            }
        }
        throw new BadInput(Message.of("damaged.item", name));
    }
}
