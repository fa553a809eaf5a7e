- group: deployment
  files:
    deploy/k8s/ledger-credentials.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: ledger-credentials
        namespace: finance
      type: Opaque
      data:
        username: bGVkZ2Vy
        password: <base64:⟦<alnum:22>⟧>
- group: deployment
  files:
    deploy/k8s/cache-statefulset.yaml: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: session-cache
        namespace: production
      spec:
        template:
          spec:
            containers:
              - name: redis
                image: redis:7.2
                args:
                  - --appendonly
                  - "yes"
                  - --requirepass
                  - ⟦<alnum:28>⟧
- group: deployment
  files:
    deploy/k8s/pull-secret.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: harbor-pull
      type: kubernetes.io/dockerconfigjson
      data:
        .dockerconfigjson: <base64:{"auths":{"images.torvane-logistics.net":{"username":"deployer","password":"⟦<alnum:24>⟧"}}}>
- group: deployment
  files:
    infra/cloudformation/reporting-db.yaml: |
      AWSTemplateFormatVersion: '2010-09-09'
      Parameters:
        DBMasterPassword:
          Type: String
          NoEcho: true
          Default: ⟦Harbourlight<digits:4>!⟧
      Resources:
        ReportingDb:
          Type: AWS::RDS::DBInstance
          Properties:
            Engine: postgres
            MasterUsername: reporting
            MasterUserPassword: !Ref DBMasterPassword
- group: deployment
  files:
    infra/azure/main.prod.parameters.json: |
      {
        "contentVersion": "1.0.0.0",
        "parameters": {
          "sqlAdminLogin": { "value": "claimsadmin" },
          "sqlAdminPassword": {
            "value": "⟦<alnum:18>#⟧"
          }
        }
      }
- group: deployment
  files:
    infra/azure/prod.bicepparam: |
      using './main.bicep'

      param location = 'westeurope'
      param vmAdminUsername = 'opsadmin'
      param vmAdminPassword = '⟦Thistledown@<digits:4>⟧'
- group: deployment
  files:
    infra/terraform/prod/mq.tf: |
      resource "aws_mq_broker" "events" {
        broker_name        = "events-prod"
        engine_type        = "RabbitMQ"
        host_instance_type = "mq.m5.large"

        user {
          username = "events"
          password = "⟦<alnum:26>⟧"
        }
      }
- group: deployment
  files:
    ops/backup/nightly-mongo.sh: |
      #!/bin/bash
      set -euo pipefail
      mongodump --host docs-db.torvane-logistics.net -u backup -p ⟦<alnum:18>⟧ --authenticationDatabase admin --gzip --archive=/srv/backup/$(date +%F).gz
- group: deployment
  files:
    ops/provision/broker.sh: |
      #!/bin/sh
      rabbitmqctl add_vhost billing
      rabbitmqctl add_user billing ⟦<alnum:20>⟧
      rabbitmqctl set_permissions -p billing billing ".*" ".*" ".*"
- group: deployment
  files:
    ops/release/push-site.sh: |
      #!/usr/bin/env bash
      npm run build
      sshpass -p '⟦Wintergreen<digits:4>⟧' rsync -az dist/ deploy@web2.pellam-dental.com:/var/www/site/
- group: deployment
  files:
    ops/windows/Export-Orders.ps1: |
      $day = Get-Date -Format yyyyMMdd
      sqlcmd -S erp-sql.ostrava-mills.net -d Orders -U exporter -P "⟦<alnum:16>⟧" -i export.sql -o "D:\exports\$day.csv"
- group: deployment
  files:
    ops/ansible/inventory/production.ini: |
      [web]
      web1.pellam-dental.com
      web2.pellam-dental.com

      [web:vars]
      ansible_user=deploy
      ansible_become_pass=⟦Copperfield<digits:4>⟧
- group: deployment
  files:
    deploy/systemd/invoicer.service: |
      [Unit]
      Description=Invoicer API

      [Service]
      User=invoicer
      Environment="SESSION_SIGNING_KEY=⟦<hex:64>⟧"
      ExecStart=/opt/invoicer/bin/invoicer serve
- group: deployment
  files:
    deploy/wireguard/wg0.conf: |
      [Interface]
      Address = 10.44.0.1/24
      ListenPort = 51820
      PrivateKey = ⟦<b64:43>=⟧
- group: deployment
  files:
    deploy/nginx/certs/portal.key: |
      ⟦<pem>⟧
- group: deployment
  files:
    deploy/mongo/keyfile: |
      ⟦<b64:64>⟧
      <b64:64>
      <b64:64>
      <b64:64>
- group: deployment
  files:
    deploy/stack/docker-compose.prod.yml: |
      services:
        tunnel:
          image: snowdreamtech/frpc:0.58
          restart: always
          command: frpc tcp --server-addr edge.torvane-logistics.net --token ⟦<hex:32>⟧ --local-port 8080
- group: deployment
  files:
    deploy/helm/values-production.yaml: |
      replicaCount: 3
      extraEnv:
        - name: SMTP_HOST
          value: mail.pellam-dental.com
        - name: SMTP_PASSWORD
          value: "⟦<alnum:20>⟧"
- group: deployment
  files:
    deploy/postgres/roles.sql: |
      -- run once on the production cluster
      CREATE ROLE replicator WITH REPLICATION LOGIN ENCRYPTED PASSWORD '⟦<alnum:24>⟧';
- group: deployment
  files:
    deploy/tomcat/context.xml: |
      <Context>
        <Resource name="jdbc/payroll" auth="Container" type="javax.sql.DataSource"
                  url="jdbc:oracle:thin:@ora1.ostrava-mills.net:1521/PAYROLL"
                  username="payroll_app" password="⟦Granite<digits:4>$x⟧" maxTotal="40"/>
      </Context>
- group: server
  files:
    db/connect.php: |
      <?php
      $link = mysqli_connect('sql7.pellam-dental.com', 'bookings', '⟦<alnum:14>⟧', 'bookings');
      if (!$link) { die('Database unavailable'); }
- group: server
  files:
    reports/Warehouse.java: |
      package reports;

      import java.sql.*;

      public class Warehouse {
          public static Connection open() throws SQLException {
              return DriverManager.getConnection(
                  "jdbc:postgresql://dwh.ostrava-mills.net:5432/sales",
                  "etl",
                  "⟦Saltmarsh<digits:4>⟧");
          }
      }
- group: server
  files:
    notify/mailer.py: |
      import smtplib

      def send(message):
          with smtplib.SMTP_SSL("mail.torvane-logistics.net", 465) as smtp:
              smtp.login("dispatch@torvane-logistics.net", "⟦<lower:16>⟧")
              smtp.send_message(message)
- group: server
  files:
    store/mysql.go: |
      package store

      import "database/sql"

      func Open() (*sql.DB, error) {
      	return sql.Open("mysql", "fleet:⟦<alnum:20>⟧@tcp(db.torvane-logistics.net:3306)/fleet?parseTime=true")
      }
- group: server
  files:
    Sync/FtpUploader.cs: |
      using System.Net;

      public static class FtpUploader
      {
          public static void Upload(string file)
          {
              using var client = new WebClient();
              client.Credentials = new NetworkCredential("edi_out", "⟦<alnum:12>!⟧");
              client.UploadFile("ftp://edi.ostrava-mills.net/in/orders.csv", file);
          }
      }
- group: server
  files:
    auth/issue.js: |
      const jwt = require('jsonwebtoken');

      exports.issue = (user) => jwt.sign({ sub: user.id, role: user.role }, '⟦<url:40>⟧', { expiresIn: '12h' });
- group: server
  files:
    models/sequelize.ts: |
      import { Sequelize } from 'sequelize';

      export const db = new Sequelize('clinic', 'clinic_api', '⟦<alnum:22>⟧', {
        host: 'pg.pellam-dental.com',
        dialect: 'postgres',
      });
- group: server
  files:
    services/courier_client.rb: |
      require 'net/http'

      class CourierClient
        def track(id)
          uri = URI("https://api.brindle-couriers.com/v2/parcels/#{id}")
          request = Net::HTTP::Get.new(uri)
          request.basic_auth('torvane', '⟦<hex:32>⟧')
          Net::HTTP.start(uri.host, uri.port, use_ssl: true) { |http| http.request(request) }
        end
      end
- group: server
  files:
    queue/pool.rs: |
      pub fn client() -> redis::RedisResult<redis::Client> {
          let url = std::env::var("REDIS_URL")
              .unwrap_or_else(|_| "rediss://default:⟦<alnum:32>⟧@jobs.torvane-logistics.net:6380".to_string());
          redis::Client::open(url)
      }
- group: server
  files:
    appsettings.Production.json: |
      {
        "ConnectionStrings": {
          "Claims": "Server=tcp:claims-sql.ostrava-mills.net,1433;Database=Claims;User ID=claims_api;Password=⟦<alnum:18>⟧;Encrypt=True"
        }
      }
- group: server
  files:
    main/resources/application-prod.properties: |
      spring.kafka.bootstrap-servers=kafka1.torvane-logistics.net:9093
      spring.kafka.properties.sasl.mechanism=PLAIN
      spring.kafka.properties.sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required username="tracking" password="⟦<b64:40>⟧";
- group: server
  files:
    billing/Gateway.kt: |
      package billing

      import okhttp3.Request

      fun chargeRequest(id: String): Request = Request.Builder()
          .url("https://pay.brindle-payments.com/v1/charges/$id")
          .addHeader("X-Api-Key", "⟦<uuid>⟧")
          .build()
- group: server
  files:
    config/prod.exs: |
      import Config

      config :portal, PortalWeb.Endpoint,
        url: [host: "portal.pellam-dental.com", port: 443],
        secret_key_base: "⟦<b64:64>⟧"
- group: server
  files:
    search/index.py: |
      from elasticsearch import Elasticsearch

      client = Elasticsearch(
          "https://search.ostrava-mills.net:9243",
          basic_auth=("elastic", "⟦<alnum:24>⟧"),
      )
- group: server
  files:
    cron/Stock.pm: |
      package Stock;
      use DBI;

      sub handle {
          return DBI->connect('dbi:Pg:dbname=stock;host=pg.ostrava-mills.net', 'stock', '⟦Blackthorn<digits:4>⟧', { RaiseError => 1 });
      }
      1;
- group: server
  files:
    keys/sheets-sync.json: |
      {
        "type": "service_account",
        "project_id": "torvane-dispatch",
        "private_key": "⟦<pem:escaped>⟧",
        "client_email": "sheets-sync@torvane-dispatch.iam.gserviceaccount.com"
      }
- group: anywhere
  files:
    scripts/announce-release.sh: |
      #!/bin/sh
      curl -s -H "Authorization: Bearer ⟦<token:slack>⟧" -d channel=releases -d "text=Released $1" "$CHAT_API/chat.postMessage"
- group: anywhere
  files:
    docs/runbooks/mirror.md: |
      # Refreshing the mirror

      ```sh
      git clone https://oauth2:⟦<token:gitlab>⟧@git.torvane-logistics.net/platform/charts.git
      ```
- group: anywhere
  files:
    notebooks/summarise.ipynb: |
      {
        "cells": [
          {
            "cell_type": "code",
            "metadata": {},
            "outputs": [],
            "source": ["from groq import Groq\n", "client = Groq(api_key=\"⟦<token:groq>⟧\")\n"]
          }
        ],
        "metadata": {},
        "nbformat": 4,
        "nbformat_minor": 5
      }
- group: anywhere
  files:
    tools/droplets/Makefile: |
      login:
      	doctl auth init -t ⟦<token:digitalocean>⟧
