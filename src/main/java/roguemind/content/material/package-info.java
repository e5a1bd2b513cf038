/** What a surface is painted with. */
package roguemind.content.material;
