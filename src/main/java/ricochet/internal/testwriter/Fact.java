package ricochet.internal.testwriter;

/**
 * Something that a handler may change. Classes go by name, so that the facts of a rehearsal, which
 * has its own copy of each, equal those of the game.
 *
 * @param side 0 for the contact's a, 1 for its b, or {@link #GAME}
 * @param owner the binary name of the class that has the field, is counted, or is posted
 * @param name the field's or the cue's name, or the player's index
 */
record Fact(Kind kind, int side, String owner, String name) {
  static final int GAME = -1;

  enum Kind {
    ALIVE,
    /** One of the {@link Trait}s, by its name. */
    TRAIT,
    /** How many components of a class a side has. */
    COMPONENTS,
    ACTOR_FIELD,
    COMPONENT_FIELD,
    MODE_FIELD,
    SKETCH_FIELD,
    SCORE,
    LIVES,
    PHASE,
    LEVEL,
    ENTITIES,
    VETOED,
    /** The id of the tile that was met. */
    TILE,
    POSTED,
    PLAYED
  }

  static Fact of(Kind kind, int side) {
    return new Fact(kind, side, "", "");
  }

  static Fact of(Trait trait, int side) {
    return new Fact(Kind.TRAIT, side, "", trait.name());
  }

  Trait trait() {
    return Trait.valueOf(name);
  }

  /** A count starts elsewhere in a rehearsal, so only its change is compared. */
  boolean isCount() {
    return kind == Kind.COMPONENTS || kind == Kind.ENTITIES;
  }

  boolean isEvent() {
    return kind == Kind.POSTED || kind == Kind.PLAYED;
  }
}
