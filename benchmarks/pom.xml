<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>deckline</groupId>
    <artifactId>deckline-studio</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>benchmarks</artifactId>
  <description>Speed measurements against the targets and the peers</description>

  <dependencies>
    <dependency>
      <groupId>deckline</groupId>
      <artifactId>studio</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>deckline</groupId>
      <artifactId>ice-breaker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>deckline</groupId>
      <artifactId>takezo</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
