package pong;

/** Who plays on the right. The title passes this to the match as the option "rival". */
enum Rival {
  ROOKIE("Rookie bot"),
  CHAMPION("Champion bot"),
  FRIEND("Two players");

  final String label;

  Rival(String label) {
    this.label = label;
  }
}
