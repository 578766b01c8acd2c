package ricochet.collision;

/** One side's answer to another's channel, weakest first. A pair takes the stronger answer. */
public enum Response {
  /** No events. */
  IGNORE,
  /** One {@link OverlapBegin} and one {@link OverlapEnd}. */
  OVERLAP,
  /** A {@link Hit} in every step in which they intersect. */
  BLOCK
}
