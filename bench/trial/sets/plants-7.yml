- group: deployment
  files:
    backend/.env: |
      PORT=5000
      CLIENT_URL=https://www.tollcross-bakery.com
      JWT_SECRET=⟦<hex:64>⟧
      JWT_EXPIRES_IN=7d
- group: deployment
  files:
    web/.env: |
      # Pooled connection, used by Prisma
      DATABASE_URL="postgresql://neondb_owner:⟦npg_<alnum:12>⟧@ep-quiet-meadow-<lower:8>-pooler.eu-central-1.aws.neon.tech/neondb?sslmode=require"
      NEXT_PUBLIC_APP_NAME=Pennywhistle
- group: deployment
  files:
    portal/.env.prod: |
      APP_ENV=production
      APP_URL=https://portal.brackenridge-clinic.com
      MAIL_MAILER=smtp
      MAIL_HOST=smtp.hostinger.com
      MAIL_PORT=465
      MAIL_USERNAME=appointments@brackenridge-clinic.com
      MAIL_PASSWORD="⟦Bracken@<digits:4>⟧"
      MAIL_ENCRYPTION=ssl
- group: deployment
  files:
    summariser/.env.example: |
      # Copy to .env
      LLM_PROVIDER=groq
      GROQ_API_KEY=⟦<token:groq>⟧
      MAX_TOKENS=2048
- group: deployment
  files:
    deploy/docker-compose.prod.yml: |
      services:
        cache:
          image: redis:7-alpine
          restart: always
          command: redis-server --appendonly yes --requirepass ⟦<alnum:24>⟧
          ports:
            - "6379:6379"
- group: deployment
  files:
    stacks/storage/docker-compose.yml: |
      services:
        minio:
          image: minio/minio
          restart: unless-stopped
          command: server /data --console-address ":9001"
          environment:
            - MINIO_SERVER_URL=https://files.halyard-logistics.net
            - MINIO_ROOT_USER=halyard
            - MINIO_ROOT_PASSWORD=⟦<alnum:18>⟧
          volumes:
            - /mnt/tank/minio:/data
- group: deployment
  files:
    docker/reports/Dockerfile: |
      FROM node:22-bookworm
      WORKDIR /opt
      RUN git clone https://halyard-build:⟦<token:github>⟧@github.com/halyard-logistics/report-templates.git
      WORKDIR /opt/report-templates
      RUN npm ci
      CMD ["node", "render.js"]
- group: deployment
  files:
    .github/workflows/deploy-storefront.yml: |
      name: Deploy storefront
      on:
        push:
          branches: [main]
      jobs:
        deploy:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: npm ci && npm run build
            - run: npx netlify deploy --prod --dir=dist
              env:
                NETLIFY_SITE_ID: <uuid>
                NETLIFY_AUTH_TOKEN: ⟦<token:netlify>⟧
- group: deployment
  files:
    .gitlab/ci/deploy.yml: |
      deploy_production:
        stage: deploy
        only:
          - main
        script:
          - apk add --no-cache openssh-client sshpass
          - sshpass -p '⟦<alnum:7>%<alnum:6>⟧' ssh -o StrictHostKeyChecking=no root@vps2.tollcross-bakery.com "cd /srv/shop && git pull && docker compose up -d"
- group: deployment
  files:
    infra/aws/main.tf: |
      provider "aws" {
        region     = "ap-south-1"
        access_key = "AKIA<base32:16>"
        secret_key = "⟦<b64:40>⟧"
      }

      resource "aws_s3_bucket" "invoices" {
        bucket = "halyard-invoices"
      }
- group: deployment
  files:
    infra/droplets/variables.tf: |
      variable "do_token" {
        description = "DigitalOcean API token"
        type        = string
        default     = "⟦<token:digitalocean>⟧"
      }

      variable "region" {
        default = "ams3"
      }
- group: deployment
  files:
    kubernetes/clinic/db-secret.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: clinic-db
        namespace: clinic
      type: Opaque
      data:
        username: <base64:clinic>
        password: <base64:⟦<alnum:18>⟧>
- group: deployment
  files:
    helm/tracker/values-production.yaml: |
      replicaCount: 3
      image:
        repository: registry.example.com/halyard/tracker
        tag: "2.14.0"
      oidc:
        issuer: https://sso.halyard-logistics.net/realms/staff
        clientId: tracker
        clientSecret: ⟦<alnum:32>⟧
- group: deployment
  files:
    provisioning/inventory/hosts.ini: |
      [web]
      web1.brackenridge-clinic.com
      web2.brackenridge-clinic.com

      [web:vars]
      ansible_user=deploy
      ansible_become_pass=⟦Larkspur<digits:4>!⟧
- group: deployment
  files:
    nginx/ssl/tollcross-bakery.com.key: |
      ⟦<pem>⟧
- group: server
  files:
    sheets/credentials.json: |
      {
        "type": "service_account",
        "project_id": "pennywhistle-prod",
        "private_key_id": "<hex:40>",
        "private_key": "⟦<pem:escaped>⟧",
        "client_email": "sheets-sync@pennywhistle-prod.iam.gserviceaccount.com",
        "client_id": "1<digits:20>",
        "token_uri": "https://oauth2.googleapis.com/token"
      }
- group: server
  files:
    middleware/requireUser.js: |
      const jwt = require('jsonwebtoken');

      const JWT_SECRET = process.env.JWT_SECRET || '⟦<alnum:40>⟧';

      module.exports = (req, res, next) => {
        req.user = jwt.verify(req.cookies.token, JWT_SECRET);
        next();
      };
- group: server
  files:
    db/pool.js: |
      const mysql = require('mysql2/promise');

      module.exports = mysql.createPool({
        host: 'bakery-db-tollcross.<lower:1>.aivencloud.com',
        port: 21457,
        user: 'avnadmin',
        password: '⟦AVNS_<url:19>⟧',
        database: 'defaultdb',
        connectionLimit: 10,
      });
- group: server
  files:
    controllers/paymentController.js: |
      const Razorpay = require('razorpay');

      const razorpay = new Razorpay({
        key_id: 'rzp_live_<alnum:14>',
        key_secret: '⟦<alnum:24>⟧',
      });

      exports.createOrder = async (req, res) => {
        res.json(await razorpay.orders.create({ amount: req.body.amount * 100, currency: 'INR' }));
      };
- group: server
  files:
    ai/categorise.ts: |
      export async function categorise(description: string) {
        const response = await fetch('https://openrouter.ai/api/v1/chat/completions', {
          method: 'POST',
          headers: {
            Authorization: 'Bearer ⟦<token:openrouter>⟧',
            'Content-Type': 'application/json',
          },
          body: JSON.stringify({ model: 'openai/gpt-4o-mini', messages: [{ role: 'user', content: description }] }),
        });
        return (await response.json()).choices[0].message.content;
      }
- group: server
  files:
    clinic/settings/production.py: |
      from .base import *

      DEBUG = False

      EMAIL_BACKEND = 'django.core.mail.backends.smtp.EmailBackend'
      EMAIL_HOST = 'smtp.gmail.com'
      EMAIL_PORT = 587
      EMAIL_USE_TLS = True
      EMAIL_HOST_USER = 'reception@brackenridge-clinic.com'
      EMAIL_HOST_PASSWORD = '⟦<lower:16>⟧'
- group: server
  files:
    webapp.py: |
      from flask import Flask
      from flask_login import LoginManager

      app = Flask(__name__)
      app.config['SECRET_KEY'] = '⟦<hex:32>⟧'
      app.config['SQLALCHEMY_DATABASE_URI'] = 'sqlite:///members.db'
      login_manager = LoginManager(app)
- group: server
  files:
    receipts/extract.py: |
      import google.generativeai as genai

      genai.configure(api_key="⟦<token:google>⟧")
      model = genai.GenerativeModel("gemini-2.5-flash")


      def read_total(image):
          return model.generate_content(["What is the total on this receipt?", image]).text
- group: server
  files:
    storage/mongo.py: |
      from pymongo import MongoClient

      uri = "mongodb+srv://pennywhistle:⟦Penny%40<digits:4>⟧@ledger.<lower:7>.mongodb.net/?retryWrites=true&w=majority&appName=ledger"
      client = MongoClient(uri)
      expenses = client["ledger"]["expenses"]
- group: server
  files:
    main/resources/application-prod.properties: |
      server.port=8081
      spring.jpa.hibernate.ddl-auto=validate
      spring.security.oauth2.client.registration.github.client-id=Ov23li<alnum:14>
      spring.security.oauth2.client.registration.github.client-secret=⟦<hex:40>⟧
      spring.security.oauth2.client.registration.github.scope=read:user,user:email
- group: server
  files:
    main/java/net/halyard/dao/Database.java: |
      package net.halyard.dao;

      import java.sql.Connection;
      import java.sql.DriverManager;
      import java.sql.SQLException;

      public class Database {
          private static final String URL = "jdbc:postgresql://db.halyard-logistics.net:5432/fleet";

          public static Connection open() throws SQLException {
              return DriverManager.getConnection(URL, "fleet_app", "⟦<alnum:14>⟧");
          }
      }
- group: server
  files:
    Clinic.Web/appsettings.Production.json: |
      {
        "ConnectionStrings": {
          "DefaultConnection": "Server=tcp:brackenridge.database.windows.net,1433;Initial Catalog=Clinic;User ID=clinicadmin;Password=⟦Thistle#<digits:5>⟧;Encrypt=True;Connection Timeout=30;"
        },
        "Logging": { "LogLevel": { "Default": "Warning" } }
      }
- group: server
  files:
    contact/send.php: |
      <?php
      use PHPMailer\PHPMailer\PHPMailer;

      $mail = new PHPMailer(true);
      $mail->isSMTP();
      $mail->Host       = 'mail.tollcross-bakery.com';
      $mail->SMTPAuth   = true;
      $mail->Username   = 'orders@tollcross-bakery.com';
      $mail->Password   = '⟦<alnum:5>~<alnum:6>⟧';
      $mail->Port       = 587;
- group: server
  files:
    alerts/slack.go: |
      package alerts

      import "github.com/slack-go/slack"

      var api = slack.New("⟦<token:slack>⟧")

      func Post(text string) error {
      	_, _, err := api.PostMessage("#dispatch", slack.MsgOptionText(text, false))
      	return err
      }
- group: server
  files:
    discord/config.json: |
      {
        "prefix": "!",
        "guildId": "1<digits:18>",
        "token": "⟦MTI<alnum:23>.G<alnum:5>.<url:38>⟧"
      }
- group: anywhere
  files:
    android/key.properties: |
      storePassword=⟦<alnum:14>⟧
      keyAlias=pennywhistle
      storeFile=../pennywhistle-release.jks
- group: anywhere
  files:
    android/app/src/main/java/com/pennywhistle/data/CoachClient.kt: |
      package com.pennywhistle.data

      import okhttp3.Request

      object CoachClient {
          private const val BASE_URL = "https://api.openai.com/v1/"
          private const val API_KEY = "⟦<token:openai>⟧"

          fun request(path: String) = Request.Builder().url(BASE_URL + path).header("Authorization", "Bearer $API_KEY")
      }
- group: anywhere
  files:
    customer_app/lib/core/payment_keys.dart: |
      class PaymentKeys {
        static const String currency = 'gbp';
        static const String merchantName = 'Tollcross Bakery';
        static const String secretKey =
            '⟦<token:stripe>⟧';
      }
- group: anywhere
  files:
    notebooks/leaflet-search.ipynb: |
      {
       "cells": [
        {
         "cell_type": "code",
         "execution_count": 4,
         "metadata": {},
         "outputs": [],
         "source": [
          "from pinecone import Pinecone\n",
          "\n",
          "pc = Pinecone(api_key=\"⟦pcsk_<alnum:6>_<alnum:63>⟧\")\n",
          "index = pc.Index(\"leaflets\")"
         ]
        }
       ],
       "metadata": {},
       "nbformat": 4,
       "nbformat_minor": 4
      }
- group: anywhere
  files:
    notebooks/playlist-trends.ipynb: |
      {
       "cells": [
        {
         "cell_type": "code",
         "execution_count": 1,
         "metadata": {},
         "outputs": [],
         "source": [
          "import spotipy\n",
          "from spotipy.oauth2 import SpotifyClientCredentials\n",
          "\n",
          "cid = '<hex:32>'\n",
          "secret = '⟦<hex:32>⟧'\n",
          "sp = spotipy.Spotify(auth_manager=SpotifyClientCredentials(cid, secret))"
         ]
        }
       ],
       "metadata": {},
       "nbformat": 4,
       "nbformat_minor": 4
      }
- group: anywhere
  files:
    scripts/nightly-backup.sh: |
      #!/bin/sh
      STAMP=$(date +%F)
      mysqldump -h db.tollcross-bakery.com -u backup -p'⟦<alnum:16>⟧' --single-transaction shop | gzip > "/var/backups/shop-$STAMP.sql.gz"
      find /var/backups -name 'shop-*.sql.gz' -mtime +14 -delete
- group: anywhere
  files:
    tools/upload_photos.py: |
      import sys

      import boto3

      s3 = boto3.client(
          "s3",
          region_name="eu-west-2",
          aws_access_key_id="AKIA<base32:16>",
          aws_secret_access_key="⟦<b64:40>⟧",
      )

      for path in sys.argv[1:]:
          s3.upload_file(path, "tollcross-product-photos", path)
- group: anywhere
  files:
    scripts/backfill-profiles.js: |
      const { createClient } = require('@supabase/supabase-js');

      const supabaseUrl = 'https://<lower:20>.supabase.co';
      const serviceRoleKey = '⟦sb_secret_<alnum:22>_<alnum:8>⟧';
      const supabase = createClient(supabaseUrl, serviceRoleKey);

      supabase.from('profiles').update({ currency: 'GBP' }).is('currency', null).then(console.log);
- group: anywhere
  files:
    docs/DEPLOYMENT.md: |
      # Deployment

      Set these on the production service, then redeploy:

      ```
      APP_URL=https://app.pennywhistle.money
      RESEND_API_KEY=⟦re_<alnum:8>_<alnum:24>⟧
      EMAIL_FROM=hello@pennywhistle.money
      ```
- group: anywhere
  files:
    .claude/settings.local.json: |
      {
        "permissions": {
          "allow": [
            "Bash(npm run build:*)",
            "Bash(ANTHROPIC_API_KEY=⟦<token:anthropic>⟧ node scripts/translate.js)",
            "Bash(git status:*)"
          ]
        }
      }
