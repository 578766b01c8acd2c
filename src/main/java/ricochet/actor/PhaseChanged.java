package ricochet.actor;

/**
 * The match went from one phase to another.
 *
 * @param previous the phase before
 * @param phase the phase now
 */
public record PhaseChanged(Phase previous, Phase phase) {}
