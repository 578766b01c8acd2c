package platformer;

/** A level's colours, as ARGB. */
record Palette(
    int skyTop,
    int skyBottom,
    int farHills,
    int nearHills,
    int soil,
    int pebble,
    int grass,
    int grassLight,
    int leaves,
    int water,
    boolean night) {
  static final int INK = 0xFF22203A;
  static final int CREAM = 0xFFFFF6E0;
  static final int GOLD = 0xFFFFCF40;
  static final int FOX = 0xFFFF7F3F;
  static final int RED = 0xFFF0475B;
  static final int WOOD = 0xFFC98F55;
  static final int DARK_WOOD = 0xFF7C5033;

  static final Palette DAY =
      new Palette(
          0xFF5AB4F0,
          0xFFE2F5EE,
          0xFF93C2DE,
          0xFF8CCBB0,
          0xFF855A44,
          0xFF9A6C52,
          0xFF4DA845,
          0xFF8BDB5C,
          0xFF3F9E68,
          0xFF3FA9E8,
          false);

  static final Palette NIGHT =
      new Palette(
          0xFF141636,
          0xFF74508F,
          0xFF4A3C78,
          0xFF2E2958,
          0xFF594A70,
          0xFF6D5C86,
          0xFF2C8484,
          0xFF5CD1B4,
          0xFF285A72,
          0xFF2F62B8,
          true);
}
