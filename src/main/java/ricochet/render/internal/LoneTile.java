package ricochet.render.internal;

import ricochet.collision.internal.TileTable;

/** One tile that is drawn by itself. Its id may have flips, and its size is in pixels. */
public record LoneTile(
    TileTable table, int id, double width, double height, boolean repeatsX, boolean repeatsY) {}
