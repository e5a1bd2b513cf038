/**
 * Turns what the player hears into samples. Every sound is synthesised once into a clip, and a small mixer pans, muffles
 * and echoes the clips. Nothing here opens a device: the speaker and the WAV writer both just ask for samples.
 */
package roguemind.audio;
