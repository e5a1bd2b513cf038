/** The pictures that are shown: a run at the chosen resolution, and what stands behind and beside a menu. */
package roguemind.front.view;
