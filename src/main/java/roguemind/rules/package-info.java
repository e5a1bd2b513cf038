/**
 * What happens in a tick. Each {@link roguemind.rules.Rule} changes the world and emits events. Only {@link
 * roguemind.rules.Building} changes walls.
 */
package roguemind.rules;
