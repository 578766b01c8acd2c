package pong;

/** An end of the table. The players join in this order. */
enum Side {
  LEFT(0, 1, 0xFFFF7A66),
  RIGHT(1, -1, 0xFFFFD04D);

  /** The index of the player who defends it. */
  final int player;

  /** The sign of x that points to the net. */
  final int facing;

  final int colour;

  Side(int player, int facing, int colour) {
    this.player = player;
    this.facing = facing;
    this.colour = colour;
  }

  Side other() {
    return this == Side.LEFT ? Side.RIGHT : Side.LEFT;
  }

  /** Returns the x that lies so far from the net, on this side. */
  float x(float fromNet) {
    return Pong.WIDTH / 2f - facing * fromNet;
  }
}
