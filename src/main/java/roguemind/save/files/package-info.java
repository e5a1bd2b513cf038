/**
 * Files and JSON. A file is written whole under another name and then renamed, and a failure is told with its cause.
 */
package roguemind.save.files;
