<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.nadirlab</groupId>
    <artifactId>nadirlab</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>fixture-gen</artifactId>
  <description>Builders, injectors, playback and verdicts</description>

  <properties>
    <test.logging>-Djava.util.logging.manager=org.jboss.logmanager.LogManager</test.logging>
    <ffmpeg.version>8.0.1-1.5.13</ffmpeg.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.nadirlab</groupId>
      <artifactId>app</artifactId>
    </dependency>
    <dependency>
      <groupId>io.nadirlab</groupId>
      <artifactId>route</artifactId>
    </dependency>
    <dependency>
      <groupId>io.nadirlab</groupId>
      <artifactId>imagery</artifactId>
    </dependency>
    <dependency>
      <groupId>io.nadirlab</groupId>
      <artifactId>verdict</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-xml</artifactId>
    </dependency>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcpkix-jdk18on</artifactId>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>ffmpeg</artifactId>
      <version>${ffmpeg.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>ffmpeg</artifactId>
      <version>${ffmpeg.version}</version>
      <classifier>${platform}</classifier>
    </dependency>
    <dependency>
      <groupId>io.rest-assured</groupId>
      <artifactId>rest-assured</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.nadirlab</groupId>
      <artifactId>testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.quarkus</groupId>
        <artifactId>quarkus-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
