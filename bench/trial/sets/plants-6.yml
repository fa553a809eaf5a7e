- group: deployment
  files:
    .env.production: |
      NODE_ENV=production
      PORT=8080
      DB_HOST=pg1.marrowby-rentals.com
      DB_USER=rentals
      DB_PASSWORD=⟦<alnum:16>⟧
      DB_NAME=rentals
- group: deployment
  files:
    worker/.env: |
      AWS_REGION=eu-west-1
      AWS_ACCESS_KEY_ID=AKIA<base32:16>
      AWS_SECRET_ACCESS_KEY=⟦<b64:40>⟧
      S3_BUCKET=marrowby-uploads
- group: deployment
  files:
    dashboard/.env.local: |
      NEXT_PUBLIC_SITE_URL=https://app.quillhaven-tutors.com
      NEXTAUTH_URL=https://app.quillhaven-tutors.com
      NEXTAUTH_SECRET="⟦<b64:43>=⟧"
- group: deployment
  files:
    hosting/docker-compose.yml: |
      services:
        db:
          image: mariadb:11.4
          restart: unless-stopped
          ports:
            - "3306:3306"
          environment:
            MYSQL_DATABASE: shop
            MYSQL_ROOT_PASSWORD: ⟦Fernhollow_<digits:4>⟧
          volumes:
            - /srv/shop/mysql:/var/lib/mysql
- group: deployment
  files:
    homelab/proxy/compose.yaml: |
      services:
        traefik:
          image: traefik:v3.1
          restart: always
          environment:
            - TZ=Europe/Dublin
            - CF_DNS_API_TOKEN=⟦<token:cloudflare>⟧
          ports:
            - "443:443"
- group: deployment
  files:
    services/transcriber/Dockerfile: |
      FROM python:3.12-slim
      WORKDIR /app
      COPY . .
      RUN pip install --no-cache-dir -r requirements.txt
      ENV DEEPGRAM_API_KEY=⟦<hex:40>⟧
      CMD ["python", "main.py"]
- group: deployment
  files:
    .github/workflows/publish-image.yml: |
      name: Publish image
      on:
        push:
          branches: [main]
      jobs:
        publish:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - uses: docker/login-action@v3
              with:
                registry: registry.example.com
                username: marrowby-ci
                password: ⟦<alnum:20>⟧
            - run: docker build --push -t registry.example.com/marrowby/api:latest .
- group: deployment
  files:
    ci/Jenkinsfile: |
      pipeline {
        agent any
        stages {
          stage('Analyse') {
            steps {
              sh 'mvn sonar:sonar -Dsonar.host.url=https://sonar.eskdale-freight.net -Dsonar.login=⟦<hex:40>⟧'
            }
          }
        }
      }
- group: deployment
  files:
    terraform/live/provider.tf: |
      provider "azurerm" {
        features {}

        subscription_id = "<uuid>"
        tenant_id       = "<uuid>"
        client_id       = "<uuid>"
        client_secret   = "⟦<alnum:3>8Q~<url:34>⟧"
      }
- group: deployment
  files:
    terraform/live/terraform.tfvars: |
      region         = "us-east-2"
      environment    = "prod"
      instance_class = "db.t4g.medium"
      db_username    = "freight"
      db_password    = "⟦<alnum:9>!<alnum:8>⟧"
- group: deployment
  files:
    k8s/prod/orders-config.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: orders-config
        namespace: prod
      data:
        LOG_LEVEL: info
        BROKER_URL: amqps://orders:⟦<alnum:20>⟧@mq.eskdale-freight.net:5671/orders
- group: deployment
  files:
    ansible/group_vars/monitoring.yml: |
      grafana_domain: metrics.eskdale-freight.net
      grafana_admin_user: admin
      grafana_admin_password: "⟦Otterburn#<digits:3>⟧"
      prometheus_retention: 30d
- group: deployment
  files:
    deploy/marrowby-prod.pem: |
      ⟦<pem>⟧
- group: server
  files:
    config/db.js: |
      const mongoose = require('mongoose');

      const connectDB = async () => {
        await mongoose.connect('mongodb+srv://quillhaven:⟦<alnum:16>⟧@cluster0.<lower:5>.mongodb.net/tutors?retryWrites=true&w=majority');
        console.log('MongoDB connected');
      };

      module.exports = connectDB;
- group: server
  files:
    utils/sendEmail.js: |
      const nodemailer = require('nodemailer');

      const transporter = nodemailer.createTransport({
        service: 'gmail',
        auth: {
          user: 'bookings@quillhaven-tutors.com',
          pass: '⟦<lower:4> <lower:4> <lower:4> <lower:4>⟧',
        },
      });

      module.exports = (to, subject, html) => transporter.sendMail({ to, subject, html });
- group: server
  files:
    routes/checkout.ts: |
      import Stripe from 'stripe';

      const stripe = new Stripe('⟦<token:stripe>⟧');

      export const createIntent = (amount: number) => stripe.paymentIntents.create({ amount, currency: 'eur' });
- group: server
  files:
    config/cloudinary.js: |
      const cloudinary = require('cloudinary').v2;

      cloudinary.config({
        cloud_name: 'd<lower:8>',
        api_key: '<digits:15>',
        api_secret: '⟦<url:27>⟧',
      });

      module.exports = cloudinary;
- group: server
  files:
    rentals/settings.py: |
      from pathlib import Path

      BASE_DIR = Path(__file__).resolve().parent.parent

      # SECURITY WARNING: keep the secret key used in production secret!
      SECRET_KEY = '⟦<lower:7>#<digits:2><lower:9>(<lower:5>=<digits:1>^<lower:8>_<digits:2>@<lower:6>*<lower:3>⟧'

      DEBUG = False
      ALLOWED_HOSTS = ['www.marrowby-rentals.com']
- group: server
  files:
    etl/load_shipments.py: |
      import psycopg2

      conn = psycopg2.connect(
          host="freight-prod.c<lower:11>.us-east-2.rds.amazonaws.com",
          dbname="freight",
          user="postgres",
          password="⟦Eskdale<digits:4>!⟧",
      )
- group: server
  files:
    assistant/chat.py: |
      import os
      from langchain_openai import ChatOpenAI

      os.environ["OPENAI_API_KEY"] = "⟦<token:openai>⟧"

      llm = ChatOpenAI(model="gpt-4o-mini", temperature=0)
- group: server
  files:
    bot/main.py: |
      import telebot

      bot = telebot.TeleBot("⟦7<digits:9>:AA<url:33>⟧")

      @bot.message_handler(commands=["start"])
      def start(message):
          bot.reply_to(message, "Send me a booking number.")

      bot.infinity_polling()
- group: server
  files:
    main/resources/application.yml: |
      server:
        port: 8080
      spring:
        datasource:
          url: jdbc:mysql://mysql.eskdale-freight.net:3306/depot?serverTimezone=UTC
          username: root
          password: ⟦Depot@<digits:6>⟧
          driver-class-name: com.mysql.cj.jdbc.Driver
- group: server
  files:
    main/java/net/eskdale/security/JwtService.java: |
      package net.eskdale.security;

      import io.jsonwebtoken.io.Decoders;
      import io.jsonwebtoken.security.Keys;
      import java.security.Key;

      public class JwtService {
          private static final String SECRET = "⟦<hex:64>⟧";

          Key signingKey() {
              return Keys.hmacShaKeyFor(Decoders.BASE64.decode(SECRET));
          }
      }
- group: server
  files:
    Rentals.Api/appsettings.json: |
      {
        "AllowedHosts": "*",
        "BlobStorage": {
          "Container": "contracts",
          "ConnectionString": "DefaultEndpointsProtocol=https;AccountName=marrowbyprod;AccountKey=⟦<b64:86>==⟧;EndpointSuffix=core.windows.net"
        }
      }
- group: server
  files:
    includes/config.php: |
      <?php
      define('DB_HOST', 'localhost');
      define('DB_NAME', 'u<digits:9>_tutors');
      define('DB_USER', 'u<digits:9>_admin');
      define('DB_PASS', '⟦<alnum:6>$<alnum:7>⟧');
      define('SITE_URL', 'https://www.quillhaven-tutors.com');
- group: server
  files:
    sms/reminder.go: |
      package sms

      import "github.com/twilio/twilio-go"

      const (
      	accountSid = "AC<hex:32>"
      	authToken  = "⟦<hex:32>⟧"
      )

      var client = twilio.NewRestClientWithParams(twilio.ClientParams{Username: accountSid, Password: authToken})
- group: server
  files:
    config/initializers/omniauth.rb: |
      Rails.application.config.middleware.use OmniAuth::Builder do
        provider :google_oauth2,
                 '<digits:12>-<lower:32>.apps.googleusercontent.com',
                 '⟦GOCSPX-<url:28>⟧',
                 scope: 'email,profile'
      end
- group: server
  files:
    config/firebase-admin.js: |
      const admin = require('firebase-admin');

      admin.initializeApp({
        credential: admin.credential.cert({
          projectId: 'quillhaven-app',
          clientEmail: 'firebase-adminsdk-<lower:5>@quillhaven-app.iam.gserviceaccount.com',
          privateKey: '⟦<pem:escaped>⟧',
        }),
      });
- group: server
  files:
    services/forecast.js: |
      export async function forecast(city) {
        const res = await fetch(`https://api.openweathermap.org/data/2.5/forecast?q=${city}&units=metric&appid=⟦<hex:32>⟧`);
        return res.json();
      }
- group: anywhere
  files:
    mobile/android/app/build.gradle: |
      android {
          signingConfigs {
              release {
                  storeFile file('marrowby-upload.jks')
                  storePassword '⟦Marrowby<digits:4>#⟧'
                  keyAlias 'upload'
              }
          }
      }
- group: anywhere
  files:
    mobile/lib/services/hint_service.dart: |
      import 'package:google_generative_ai/google_generative_ai.dart';

      class HintService {
        final _model = GenerativeModel(
          model: 'gemini-2.0-flash',
          apiKey: '⟦<token:google>⟧',
        );

        Future<String?> ask(String question) async => (await _model.generateContent([Content.text(question)])).text;
      }
- group: anywhere
  files:
    mobile/ios/Rentals/Constants.swift: |
      import Foundation

      enum Constants {
          static let tokenURL = URL(string: "https://login.marrowby-rentals.com/oauth/token")!
          static let grantType = "client_credentials"
          static let clientID = "<alnum:20>"
          static let clientSecret = "⟦<alnum:48>⟧"
      }
- group: anywhere
  files:
    experiments/finetune.ipynb: |
      {
        "cells": [
          {
            "cell_type": "code",
            "execution_count": 2,
            "metadata": {},
            "outputs": [],
            "source": [
              "from huggingface_hub import login\n",
              "login(\"⟦<token:huggingface>⟧\")"
            ]
          }
        ],
        "metadata": {},
        "nbformat": 4,
        "nbformat_minor": 5
      }
- group: anywhere
  files:
    analysis/late-deliveries.ipynb: |
      {
        "cells": [
          {
            "cell_type": "code",
            "execution_count": 1,
            "metadata": {},
            "outputs": [],
            "source": [
              "import snowflake.connector\n",
              "\n",
              "conn = snowflake.connector.connect(\n",
              "    account=\"<lower:7>-<lower:2><digits:5>\",\n",
              "    user=\"ANALYTICS\",\n",
              "    password=\"⟦<alnum:15>⟧\",\n",
              "    warehouse=\"COMPUTE_WH\",\n",
              ")"
            ]
          }
        ],
        "metadata": {},
        "nbformat": 4,
        "nbformat_minor": 5
      }
- group: anywhere
  files:
    scripts/export_issues.py: |
      import requests

      headers = {"Authorization": "token ⟦<token:github>⟧"}
      issues = requests.get("https://api.github.com/issues?filter=all", headers=headers).json()
      for issue in issues:
          print(issue["number"], issue["title"])
- group: anywhere
  files:
    scripts/disk-alert.sh: |
      #!/bin/bash
      WEBHOOK="https://discord.com/api/webhooks/1<digits:18>/⟦<url:68>⟧"
      used=$(df --output=pcent /srv | tail -1 | tr -dc 0-9)
      [ "$used" -gt 90 ] && curl -s -d "content=Disk at $used%" "$WEBHOOK"
- group: anywhere
  files:
    scripts/copy-prod-db.sh: |
      #!/bin/bash
      set -e
      export PGPASSWORD='⟦<alnum:20>⟧'
      pg_dump -h pg1.marrowby-rentals.com -U rentals -Fc rentals > rentals.dump
- group: anywhere
  files:
    packages/widgets/.npmrc: |
      @marrowby:registry=https://registry.example.com/
      //registry.example.com/:_authToken=⟦<token:npm>⟧
- group: anywhere
  files:
    .cursor/mcp.json: |
      {
        "mcpServers": {
          "notion": {
            "command": "npx",
            "args": ["-y", "@notionhq/notion-mcp-server"],
            "env": {
              "NOTION_TOKEN": "⟦<token:notion>⟧"
            }
          }
        }
      }
- group: anywhere
  files:
    scripts/send-newsletter.mjs: |
      import sgMail from '@sendgrid/mail';

      // sgMail.setApiKey('⟦<token:sendgrid>⟧');
      sgMail.setApiKey(process.env.SENDGRID_API_KEY);

      await sgMail.send({ to: process.argv[2], from: 'news@quillhaven-tutors.com', subject: 'This month', text: process.argv[3] });
