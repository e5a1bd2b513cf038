package roguemind.front.platform;

/** The game's sound, as {@link Soundscape#RATE} describes it. */
public interface Samples {
    /** Makes the sounds, which takes a moment the first time. */
    void prepare();

    /** Whether a device is taking the samples. With none, sounds would pile up and all play when it came back. */
    void setHeard(boolean heard);

    void fill(byte[] out, int frames);
}
