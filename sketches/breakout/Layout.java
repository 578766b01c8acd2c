package breakout;

import java.util.List;
import ricochet.actor.RunningLevel;

/**
 * A round's bricks, as text. The letters r, o, y, g and b are colours; a capital takes two hits,
 * and = is a girder.
 */
record Layout(String name, String rows) {
  static final List<Layout> ALL =
      List.of(
          new Layout(
              "Sunset",
              """
              ....RRRR....
              ..rrrrrrrr..
              .oooooooooo.
              .yyyyyyyyyy.
              gggggggggggg
              bbbbbbbbbbbb
              """),
          new Layout(
              "Kites",
              """
              ..rr....bb..
              .rrrr..bbbb.
              ooOOooggGGgg
              ooOOooggGGgg
              .yyyy..yyyy.
              ..yy....yy..
              ..==....==..
              """),
          new Layout(
              "Keep",
              """
              R.R.R..R.R.R
              rrrrr..rrrrr
              oo.oooooo.oo
              oo.oOOOOo.oo
              yyyyY..Yyyyy
              ggggG..Ggggg
              bbbbB..Bbbbb
              .===....===.
              """),
          new Layout(
              "Weave",
              """
              RRrrRRrrRRrr
              ooOOooOOooOO
              .==..==..==.
              YYyyYYyyYYyy
              ggGGggGGggGG
              ............
              BBbbBBbbBBbb
              """));

  /** Spawns its bricks. */
  void build(RunningLevel level) {
    float y = Court.AREA.top() + 2.5f * Brick.HEIGHT;
    for (String row : rows.lines().toList()) {
      for (int column = 0; column < row.length(); column++) {
        char symbol = row.charAt(column);
        float x = Court.AREA.left() + (column + 0.5f) * Brick.WIDTH;
        if (symbol == '=') {
          level.spawn(new Girder(), x, y);
        } else if (symbol != '.') {
          int color = Palette.RAINBOW.get("roygb".indexOf(Character.toLowerCase(symbol)));
          level.spawn(new Brick(color, Character.isUpperCase(symbol) ? 2 : 1), x, y);
        }
      }
      y += Brick.HEIGHT;
    }
  }
}
