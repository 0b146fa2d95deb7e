<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>deckline</groupId>
    <artifactId>deckline-studio</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>editors</artifactId>
  <description>The editor kit, and the editors that every game has</description>

  <dependencies>
    <dependency>
      <groupId>deckline</groupId>
      <artifactId>exporters</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>deckline</groupId>
      <artifactId>preview</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.controlsfx</groupId>
      <artifactId>controlsfx</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.mkpaz</groupId>
      <artifactId>atlantafx-base</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
    </dependency>
    <dependency>
      <groupId>org.fxmisc.richtext</groupId>
      <artifactId>richtextfx</artifactId>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
    </dependency>
    <dependency>
      <groupId>org.hamcrest</groupId>
      <artifactId>hamcrest</artifactId>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>openjfx-monocle</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- AutoService would otherwise warn about each service whose type is generic. -->
            <arg>-Averify=false</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals><goal>test-jar</goal></goals>
            <!-- The modules above ask for this jar even when the launcher builds without tests. -->
            <configuration><skip>false</skip></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
