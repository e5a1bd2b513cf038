package roguemind.cli;

/** Opens the game for a few seconds and closes it, so that the app's build can note what starting up loads. */
public final class Rehearsal {
    private static final int MILLIS = 6000;

    private Rehearsal() {}

    /** The one argument is a folder for the player's files. */
    public static void main(String[] args) throws InterruptedException {
        Main.main(new String[] {"--mute", "--home", args[0]});
        Thread.sleep(MILLIS);
        System.exit(0);
    }
}
