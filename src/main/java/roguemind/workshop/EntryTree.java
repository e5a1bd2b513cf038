package roguemind.workshop;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JTree;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeModel;
import javax.swing.tree.TreePath;
import org.jspecify.annotations.Nullable;
import roguemind.core.Lists;

/** The pack's entries and the game's own, by kind. */
@SuppressWarnings("serial")
final class EntryTree extends JTree {
    private static final List<String> KINDS =
            List.of("room", "theme", "prop", "material", "decor", "furnishing", "note", "memory", "words", "pack");

    private final DefaultMutableTreeNode pack = new DefaultMutableTreeNode("No pack is open");
    private final DefaultTreeModel model;
    private boolean refilling;

    EntryTree(List<Entry> own, Consumer<Entry> chosen) {
        DefaultMutableTreeNode root = new DefaultMutableTreeNode();
        DefaultMutableTreeNode game = new DefaultMutableTreeNode("The game's own");
        fill(game, own.stream().sorted(Comparator.comparing(Entry::id)).toList());
        root.add(pack);
        root.add(game);
        model = new DefaultTreeModel(root);
        setModel(model);
        setRootVisible(false);
        setShowsRootHandles(true);
        setToggleClickCount(1);
        ((JComponent) getCellRenderer()).putClientProperty("html.disable", true);
        getAccessibleContext().setAccessibleName("Entries");
        expandPath(new TreePath(game.getPath()));
        addTreeSelectionListener(event -> {
            if (!refilling
                    && getLastSelectedPathComponent() instanceof DefaultMutableTreeNode node
                    && node.getUserObject() instanceof Entry entry) {
                chosen.accept(entry);
            }
        });
    }

    private static void fill(DefaultMutableTreeNode parent, List<Entry> entries) {
        for (String kind : KINDS) {
            DefaultMutableTreeNode group = new DefaultMutableTreeNode(kind);
            Lists.only(entries, entry -> entry.kind().equals(kind))
                    .forEach(entry -> group.add(new DefaultMutableTreeNode(entry)));
            if (!group.isLeaf()) {
                parent.add(group);
            }
        }
    }

    /** Shows the pack's entries afresh, with one of them marked if it is chosen. */
    void showPack(String name, List<Entry> entries, @Nullable Entry chosen) {
        refilling = true;
        pack.setUserObject("Your pack: " + name);
        pack.removeAllChildren();
        fill(pack, entries);
        model.nodeStructureChanged(pack);
        for (DefaultMutableTreeNode leaf = pack.getFirstLeaf();
                leaf != null && leaf.isNodeAncestor(pack);
                leaf = leaf.getNextLeaf()) {
            makeVisible(new TreePath(leaf.getPath()));
            if (leaf.getUserObject() instanceof Entry entry && entry.sameAs(chosen)) {
                setSelectionPath(new TreePath(leaf.getPath()));
            }
        }
        refilling = false;
    }
}
