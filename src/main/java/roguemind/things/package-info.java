/** What the building is like without each thing that a memory can hold, a file each. */
package roguemind.things;
