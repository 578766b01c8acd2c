<?xml version="1.0" encoding="UTF-8"?>
<!-- Packs the library for the Processing editor, and adds the notices. Maven runs it after shading. -->
<project name="library" default="pack">
  <property name="out" location="${project.build.directory}"/>
  <property name="reference" location="${out}/editor/reference"/>

  <!-- Adds to an archive the list of the libraries in it, and their licences. -->
  <macrodef name="notices">
    <attribute name="archive"/>
    <attribute name="folder" default="META-INF/third-party"/>
    <sequential>
      <java classname="ricochet.cli.internal.export.Notices" classpathref="maven.compile.classpath"
            fork="true" failonerror="true">
        <arg value="@{archive}"/>
        <arg value="@{folder}"/>
      </java>
    </sequential>
  </macrodef>

  <target name="reference">
    <delete dir="${reference}"/>
    <!-- Doclint's "missing" group wants a tag for every parameter. JavadocTest asks for the comments. -->
    <javadoc destdir="${reference}" classpathref="maven.compile.classpath" failonerror="true"
             windowtitle="Ricochet" doctitle="Ricochet ${project.version}"
             encoding="UTF-8" docencoding="UTF-8" charset="UTF-8" locale="en"
             nohelp="true" notree="true" nodeprecatedlist="true">
      <packageset dir="src/main/java" excludes="**/internal/**,ricochet/cli/**"/>
      <arg line="-Xdoclint:all,-missing -quiet -notimestamp -J-XX:TieredStopAtLevel=1"/>
    </javadoc>
  </target>

  <!-- Outside "library", so that only a sketch that adds it carries the natives. -->
  <target name="gamepads">
    <delete file="${out}/editor/gamepads.jar"/>
    <jar destfile="${out}/editor/gamepads.jar" duplicate="preserve">
      <manifest>
        <attribute name="Multi-Release" value="true"/>
      </manifest>
      <restrict>
        <archives>
          <zips>
            <restrict>
              <path refid="maven.compile.classpath"/>
              <name name="*lwjgl-*.jar"/>
            </restrict>
          </zips>
        </archives>
        <not>
          <name regex="MANIFEST\.MF$|INDEX\.LIST$|module-info\.class$"/>
        </not>
      </restrict>
    </jar>
  </target>

  <target name="pack" depends="reference,gamepads">
    <notices archive="${out}/ricochet-all.jar"/>
    <notices archive="${out}/editor/Ricochet.jar"/>
    <notices archive="${out}/editor/gamepads.jar"/>
    <copy file="src/assembly/library.properties" tofile="${out}/Ricochet.txt" overwrite="true" encoding="UTF-8">
      <filterset>
        <filter token="version" value="${project.version}"/>
      </filterset>
    </copy>
    <delete file="${out}/Ricochet.zip"/>
    <zip destfile="${out}/Ricochet.zip">
      <zipfileset file="${out}/Ricochet.txt" fullpath="Ricochet/library.properties"/>
      <zipfileset file="${out}/editor/Ricochet.jar" prefix="Ricochet/library"/>
      <zipfileset file="${org.jcraft:jorbis:jar}" fullpath="Ricochet/library/jorbis.jar"/>
      <zipfileset file="${com.googlecode.soundlibs:jlayer:jar}" fullpath="Ricochet/library/jlayer.jar"/>
      <zipfileset file="${out}/editor/gamepads.jar" prefix="Ricochet/gamepads"/>
      <zipfileset dir="sketches/pde" prefix="Ricochet/examples"/>
      <zipfileset dir="${reference}" prefix="Ricochet/reference"/>
      <zipfileset dir="." includes="README.md,docs/**" prefix="Ricochet/manual"/>
      <zipfileset dir="src/main/java" excludes="ricochet/cli/**" prefix="Ricochet/src"/>
    </zip>
    <notices archive="${out}/Ricochet.zip" folder="Ricochet/third-party"/>
    <copy file="${out}/Ricochet.zip" tofile="${out}/Ricochet.pdex" overwrite="true"/>
  </target>
</project>
