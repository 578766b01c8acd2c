package dodge;

/** The best score since the sketch started. */
final class HighScore {
  int points;
}
