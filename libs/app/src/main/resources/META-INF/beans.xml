<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes Quarkus look in this library for beans and resources. -->
<beans xmlns="https://jakarta.ee/xml/ns/jakartaee" version="4.0"/>
