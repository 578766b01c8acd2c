package ricochet.render.internal.raster;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.opengl.PGL;
import processing.opengl.PGraphicsOpenGL;
import processing.opengl.Texture;

/**
 * P2D turns anisotropic filtering on for every texture, and some drivers then blend its pixels
 * whatever the sampling mode. This class needs OpenGL, so only P2D may call it.
 */
final class Anisotropy {
  private final Set<Object> switchedOff = Collections.newSetFromMap(new WeakHashMap<>());

  void switchOff(PGraphics g, PImage image) {
    if (g instanceof PGraphicsOpenGL gl && PGraphicsOpenGL.anisoSamplingSupported) {
      Texture texture = gl.getTexture(image);
      if (texture != null && switchedOff.add(texture)) {
        texture.bind();
        gl.pgl.texParameterf(texture.glTarget, PGL.TEXTURE_MAX_ANISOTROPY, 1);
        texture.unbind();
      }
    }
  }
}
